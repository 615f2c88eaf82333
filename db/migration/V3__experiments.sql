create table experiment (
  id              uuid primary key,
  position        bigint generated always as identity unique,
  name            text not null,
  -- The resolved spec. Unlike jsonb, json keeps the order of its fields.
  spec            json not null,
  spec_version    integer not null,
  idempotency_key text unique,
  request_hash    text,
  created_at      timestamptz not null
);

-- Keeps a data set from being deleted while an experiment uses it.
create table experiment_dataset (
  experiment_id uuid not null references experiment on delete cascade,
  dataset_id    text not null references dataset,
  primary key (experiment_id, dataset_id)
);

create index experiment_by_dataset on experiment_dataset (dataset_id);
