-- A model never changes and is only ever read whole, so it is one JSON document that states its own format version.
-- It is text because jsonb would parse it on every insert. For the same reason only a large one is compressed.
create table model (
  id        uuid primary key,
  run_id    uuid not null,
  -- The network's functions, counted, as JSON: a summary of thousands of runs need not read their weights.
  functions text not null,
  document  text not null
) with (toast_tuple_target = 8160);

create index model_by_run on model (run_id);
