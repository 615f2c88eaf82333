-- A model never changes and is only ever read whole, so it is one JSON document that states its own format version.
-- It is text because jsonb would parse it on every insert, and cannot hold U+0000.
create table model (
  id       uuid primary key,
  run_id   uuid not null,
  document text not null
);

create index model_by_run on model (run_id);
