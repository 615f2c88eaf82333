create domain run_state as text check (value in ('queued', 'running', 'succeeded', 'failed', 'cancelled'));

create table run (
  id               uuid primary key,
  experiment_id    uuid not null references experiment on delete cascade,
  -- The order in which an experiment's runs are listed and started.
  number           integer not null,
  problem          text not null,
  arm              text not null,
  repetition       integer not null,
  last_generation  integer not null,
  memory_bytes     bigint not null,
  state            run_state not null default 'queued',
  attempts         integer not null default 0,
  -- The fence: only the attempt that holds this token may write. It is drawn at random because a crash of the
  -- database may forget a claim, and then hand out the same attempt number twice.
  lease            uuid,
  -- Attempts lost in a row with no new checkpoint.
  lost_attempts    integer not null default 0,
  cancel_requested boolean not null default false,
  -- How many generations are stored. An unfinished run with any has a checkpoint at the last of them.
  generations      integer not null default 0,
  fraction         double precision not null default 0,
  cpu_seconds      double precision not null default 0,
  result           json,
  failure          text,
  notice           text,
  started_at       timestamptz,
  finished_at      timestamptz,
  unique (experiment_id, number)
);

-- Queries ask these for a range of one value, in the index's whole order. Given an equality, the planner may take the
-- index on number instead and walk past thousands of runs, since its statistics lag a minute behind the queue.
create index run_by_state on run (experiment_id, state, number);
create index run_by_problem on run (experiment_id, problem, number);

alter table model add foreign key (run_id) references run on delete cascade;

-- Running totals over an experiment's runs, so that reading them costs the same for any number of runs.
create table progress (
  experiment_id uuid primary key references experiment on delete cascade,
  position      bigint generated always as identity,
  queued        integer not null,
  running       integer not null default 0,
  succeeded     integer not null default 0,
  failed        integer not null default 0,
  cancelled     integer not null default 0,
  -- The sum of the runs' fractions, in which a run that has ended counts as 1.
  work          double precision not null default 0,
  turn_ends     timestamptz not null default '-infinity',
  started_at    timestamptz,
  finished_at   timestamptz
) with (fillfactor = 50);

create index progress_unfinished on progress (position) where finished_at is null;

-- Consecutive generations, one array element each. A row for each would cost more than computing them does.
-- An undefined number is NaN.
create table generation_block (
  run_id           uuid not null references run on delete cascade,
  first_generation integer not null,
  last_generation  integer not null,
  train_error      double precision[] not null,
  validation_error double precision[] not null,
  test_error       double precision[] not null,
  evaluations      bigint[] not null,
  best_cost        double precision[] not null,
  mean_cost        double precision[] not null,
  hidden_neurons   integer[] not null,
  connections      integer[] not null,
  -- layer_change has this many elements for each generation.
  layers           integer not null,
  layer_change     real[] not null,
  primary key (run_id, last_generation)
) with (toast_tuple_target = 8160);

-- Compressing measurements takes longer than writing them.
alter table generation_block
  alter train_error set storage external, alter validation_error set storage external,
  alter test_error set storage external, alter evaluations set storage external,
  alter best_cost set storage external, alter mean_cost set storage external,
  alter hidden_neurons set storage external, alter connections set storage external,
  alter layer_change set storage external;

-- No query filters by them, and sorting their elements for the planner took as long as writing them.
alter table generation_block
  alter train_error set statistics 0, alter validation_error set statistics 0, alter test_error set statistics 0,
  alter evaluations set statistics 0, alter best_cost set statistics 0, alter mean_cost set statistics 0,
  alter hidden_neurons set statistics 0, alter connections set statistics 0, alter layer_change set statistics 0;
alter table model alter functions set statistics 0, alter document set statistics 0;

-- The same with a row for each generation, for people who query the database themselves.
create view generation as
select run_id, (first_generation + g.n - 1)::integer as generation,
       nullif(g.train_error, 'NaN') as train_error, nullif(g.validation_error, 'NaN') as validation_error,
       nullif(g.test_error, 'NaN') as test_error, g.evaluations,
       nullif(g.best_cost, 'NaN') as best_cost, nullif(g.mean_cost, 'NaN') as mean_cost,
       g.hidden_neurons, g.connections, layer_change[(g.n - 1) * layers + 1 : g.n * layers] as layer_change
from generation_block b,
     unnest(b.train_error, b.validation_error, b.test_error, b.evaluations, b.best_cost, b.mean_cost,
            b.hidden_neurons, b.connections) with ordinality
       as g (train_error, validation_error, test_error, evaluations, best_cost, mean_cost, hidden_neurons,
             connections, n);

create table checkpoint (
  run_id         uuid primary key references run on delete cascade,
  engine_version integer not null,
  -- CBOR.
  content        bytea not null
);

alter table checkpoint alter content set storage external;

-- db-scheduler's table. Each unfinished run has one task, named 'run', whose instance is the run's id and whose
-- version, once it is picked, is the run's attempt.
create table scheduled_tasks (
  task_name            text not null,
  task_instance        text not null,
  task_data            bytea,
  execution_time       timestamptz not null,
  picked               boolean not null,
  picked_by            text,
  last_success         timestamptz,
  last_failure         timestamptz,
  consecutive_failures integer,
  last_heartbeat       timestamptz,
  version              bigint not null,
  priority             smallint,
  -- The instance comes first, as only it tells tasks apart.
  primary key (task_instance, task_name)
);

create index scheduled_tasks_picked on scheduled_tasks (last_heartbeat) where picked;

-- Keeps tasks, checkpoints and totals in step with the runs. Every change of state is then one statement, which
-- takes one round trip and leaves no lock with a node that stalls.
create function follow_runs() returns trigger language plpgsql set plan_cache_mode = force_generic_plan as $$
declare
  change record;
begin
  for change in
    select experiment_id, min(started_at) as started_at,
           array_agg(id) filter (where sign = 1 and finished_at is not null) as ended,
           array_agg(id) filter (where sign = 1 and state = 'queued') as returned,
           sum(sign * (state = 'queued')::integer) as queued, sum(sign * (state = 'running')::integer) as running,
           sum(sign * (state = 'succeeded')::integer) as succeeded, sum(sign * (state = 'failed')::integer) as failed,
           sum(sign * (state = 'cancelled')::integer) as cancelled,
           sum(sign * case when finished_at is null then fraction else 1 end) as work
    from (select 1 as sign, * from new_runs union all select -1, * from old_runs) signed
    group by experiment_id
  loop
    if change.ended is not null then
      delete from scheduled_tasks where task_name = 'run' and task_instance = any (change.ended::text[]);
      delete from checkpoint where run_id = any (change.ended);
    end if;
    if change.returned is not null then
      update scheduled_tasks set picked = false, picked_by = null
      where task_name = 'run' and task_instance = any (change.returned::text[]);
    end if;
    update progress
    set queued = queued + change.queued, running = running + change.running, succeeded = succeeded + change.succeeded,
        failed = failed + change.failed, cancelled = cancelled + change.cancelled, work = work + change.work,
        started_at = coalesce(started_at, change.started_at),
        finished_at = case when queued + change.queued + running + change.running = 0 then clock_timestamp() end
    where experiment_id = change.experiment_id;
  end loop;
  return null;
end
$$;

create trigger follow_runs after update on run referencing old table as old_runs new table as new_runs
for each statement execute function follow_runs();
