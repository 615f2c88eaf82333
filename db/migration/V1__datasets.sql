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
-- Blocks are cut into pieces that fill a page, which COPY writes far faster than it does TOAST. A foreign key would
-- be checked for each piece, so the service writes and deletes them in the data set's own transaction instead.
create table dataset_block (
  dataset_id   text collate "C" not null,
  column_index integer not null,
  block_index  integer not null,
  piece        integer not null,
  bytes        bytea not null,
  primary key (dataset_id, column_index, block_index, piece)
);

alter table dataset_block alter dataset_id set storage plain, alter bytes set storage plain;
