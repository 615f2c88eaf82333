create table dataset (
  id       text primary key,
  name     text not null unique,
  -- The order of the list, and the key of its pages.
  position bigint generated always as identity unique,
  -- The data set as the API shows it, in the layout that format names.
  format   integer not null,
  document text not null
);

-- The cells, column by column. Block -1 holds a column's labels, and column -1 the file as it was uploaded.
create table dataset_block (
  dataset_id   text not null references dataset on delete cascade deferrable initially deferred,
  column_index integer not null,
  block_index  integer not null,
  bytes        bytea not null,
  primary key (dataset_id, column_index, block_index)
);

-- Compressing would take longer than all the rest of an upload.
alter table dataset_block alter column bytes set storage external;
