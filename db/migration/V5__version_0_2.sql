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
