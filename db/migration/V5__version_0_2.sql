-- The schema of version 0.2.0.

-- A generation holds whichever measures its problem and algorithm take. Each value has a column: names has the columns'
-- measures with commas between, forms a letter for each (N number, C count, L part of a list), and measurements the
-- values of one generation after another.
drop view generation;

alter table generation_block add names text, add forms text, add measurements double precision[];
alter table generation_block alter measurements set storage external, alter measurements set statistics 0;

update generation_block b
set names = 'trainError,validationError,testError,bestCost,meanCost' || repeat(',layerChange', layers),
    forms = 'NNNNN' || repeat('L', layers),
    measurements = array(
      select value
      from generate_series(1, last_generation - first_generation + 1) n,
           unnest(array[train_error[n], validation_error[n], test_error[n], best_cost[n], mean_cost[n]]
                  || layer_change[(n - 1) * layers + 1 : n * layers]::double precision[])
             with ordinality v (value, place)
      order by n, place);

alter table generation_block
  alter names set not null, alter forms set not null, alter measurements set not null,
  drop train_error, drop validation_error, drop test_error, drop best_cost, drop mean_cost, drop layers,
  drop layer_change;

-- A row for each generation, for people who query the database themselves.
create view generation as
select run_id, first_generation + n - 1 as generation, m.train_error, m.validation_error, m.test_error,
       evaluations[n] as evaluations, m.best_cost, m.mean_cost, hidden_neurons[n] as hidden_neurons,
       connections[n] as connections, m.layer_change, m.measures
from generation_block, generate_series(1, last_generation - first_generation + 1) n, lateral (
  select max(value) filter (where name = 'trainError') as train_error,
         max(value) filter (where name = 'validationError') as validation_error,
         max(value) filter (where name = 'testError') as test_error,
         max(value) filter (where name = 'bestCost') as best_cost,
         max(value) filter (where name = 'meanCost') as mean_cost,
         coalesce(array_agg(value::real order by place) filter (where name = 'layerChange'), '{}') as layer_change,
         jsonb_object_agg(name, value) filter (where substr(forms, place::integer, 1) <> 'L') as measures
  from unnest(string_to_array(names, ',')) with ordinality c (name, place),
       nullif(measurements[(n - 1) * length(forms) + place], 'NaN') as value) m;

-- The memory for each thread that helps with a run, beside the run's own in memory_bytes.
alter table run add helper_bytes bigint not null default 0;

-- Ask and tell. A run that waits for its clients is 'running' with no lease. In progress it counts as waiting alone, so
-- running is still the number of threads that an experiment holds.
alter table progress add waiting integer not null default 0;

-- Up to 256 networks of one round, with an element for each in every array. A row for each network would take four
-- writes for one evaluation.
create table batch (
  id             uuid primary key default gen_random_uuid(),
  -- The order in which batches are handed out.
  position       bigint generated always as identity,
  run_id         uuid not null references run on delete cascade,
  experiment_id  uuid not null,
  problem        text not null,
  engine_version integer not null,
  generation     integer not null,
  round          integer not null,
  -- The place of its first network in the round.
  first          integer not null,
  seeds          integer[] not null,
  -- The networks' JSON, one after another, and where each ends.
  networks       bytea not null,
  ends           integer[] not null,
  -- Null until it is told, and NaN if the evaluation failed.
  fitness        double precision[] not null,
  -- From when a network may be handed out: -infinity at first, then its timeout, and infinity once it is answered.
  due            timestamptz[] not null,
  answered       boolean generated always as (array_position(fitness, null) is null) stored,
  unique (run_id, engine_version, generation, round, first)
) with (toast_tuple_target = 8160, autovacuum_vacuum_scale_factor = 0);

create index batch_unanswered on batch (experiment_id, position) where not answered;

-- Uncompressed, a stretch of networks is read without the rest, and an update copies none of them.
alter table batch
  alter networks set storage external, alter seeds set storage plain, alter ends set storage plain,
  alter fitness set storage plain, alter due set storage plain,
  alter networks set statistics 0, alter seeds set statistics 0, alter ends set statistics 0,
  alter fitness set statistics 0, alter due set statistics 0;

create or replace function follow_runs() returns trigger language plpgsql set plan_cache_mode = force_generic_plan as $$
declare
  change record;
  done boolean;
begin
  for change in
    select experiment_id, min(started_at) as started_at,
           array_agg(id) filter (where sign = 1 and finished_at is not null) as ended,
           array_agg(id) filter (where sign = 1 and finished_at is null and lease is null) as returned,
           sum(sign * (state = 'queued')::integer) as queued,
           sum(sign * (state = 'running' and lease is not null)::integer) as running,
           sum(sign * (state = 'running' and lease is null)::integer) as waiting,
           sum(sign * (state = 'succeeded')::integer) as succeeded, sum(sign * (state = 'failed')::integer) as failed,
           sum(sign * (state = 'cancelled')::integer) as cancelled,
           sum(sign * case when finished_at is null then fraction else 1 end) as work
    from (select 1 as sign, * from new_runs union all select -1, * from old_runs) signed
    group by experiment_id
  loop
    if change.ended is not null then
      delete from scheduled_tasks where task_name = 'run' and task_instance = any (change.ended::text[]);
      delete from checkpoint where run_id = any (change.ended);
      -- In the order in which asks lock them.
      delete from batch where id = any (array(
        select id from batch where run_id = any (change.ended) order by position for update));
    end if;
    if change.returned is not null then
      update scheduled_tasks set picked = false, picked_by = null
      where task_name = 'run' and task_instance = any (change.returned::text[]) and picked;
    end if;
    update progress
    set queued = queued + change.queued, running = running + change.running, waiting = waiting + change.waiting,
        succeeded = succeeded + change.succeeded,
        failed = failed + change.failed, cancelled = cancelled + change.cancelled, work = work + change.work,
        started_at = coalesce(started_at, change.started_at),
        finished_at = case when queued + change.queued + running + change.running + waiting + change.waiting = 0
                           then clock_timestamp() end
    where experiment_id = change.experiment_id
    returning finished_at is not null into done;
    if done then
      perform pg_notify('neurogrove', 'askable ' || change.experiment_id);
    end if;
  end loop;
  return null;
end
$$;

-- An experiment's tags, and its body as it was submitted.
alter table experiment add tags varchar[] not null default '{}', add submitted json;

-- A run can take over from one of an earlier experiment that succeeded on the same engine version. It holds copies of
-- all that it took, so either can be deleted.
alter table run add engine_version integer, add reused_from uuid;

-- The part of its work that an experiment took over, which says nothing of its pace.
alter table progress add reused_work double precision not null default 0;

-- Unfinished runs start over on the new engine, whose memetic has fewer generations.
update run set last_generation = ceil(3 * sqrt(effort)) + 2 + ceil(12 * sqrt(effort))
from (select id as experiment, arm ->> 'name' as name, (arm ->> 'effort')::float8 as effort
      from experiment, json_array_elements(spec -> 'arms') arm where arm ->> 'algorithm' = 'memetic') memetic
where experiment_id = memetic.experiment and run.arm = memetic.name and state in ('queued', 'running');

-- The checkpoint at which a long run ended, from which one with more generations goes on.
create table last_checkpoint (
  run_id  uuid primary key references run on delete cascade,
  content bytea not null
);
