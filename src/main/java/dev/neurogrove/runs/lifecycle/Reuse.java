package dev.neurogrove.runs.lifecycle;

import dev.neurogrove.engine.evolution.Search;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.ToIntFunction;

/**
 * A run that takes over what one of an earlier experiment has found, as a copy of its own.
 *
 * @param number the new run's place in its experiment, from 1
 * @param whole whether the earlier run's end is its end too; else it goes on from there
 * @param problem how the new run's models name their problem
 * @param arm how they name their arm
 */
public record Reuse(int number, UUID earlierRun, boolean whole, Renaming problem, Renaming arm) {

  /** A piece of the earlier models' JSON, and what stands for it in the copies. */
  public record Renaming(String earlier, String now) {}

  /** A copy's id follows from the earlier model's and the new run's, so that result and models agree on it. */
  private static final String MODEL_ID = "md5(%s || pair.id::text)::uuid";

  /**
   * One statement, so that it sees the earlier runs whole or, if they were deleted, not at all. The new runs then stay
   * queued. It leaves the others ended, or queued with a checkpoint.
   */
  static final String STATEMENT = """
      with pair as materialized (
        select run.id, reuse.*, earlier.result, earlier.generations, earlier.cpu_seconds
        from unnest(:numbers::int4[], :earlierRuns::uuid[], :wholes::bool[], :problems::int4[], :arms::int4[])
          reuse (number, earlier_id, whole, problem, arm)
        join run on run.experiment_id = :experimentId and run.number = reuse.number
        join run earlier on earlier.id = earlier_id
      ), blocks as (
        insert into generation_block (run_id, first_generation, last_generation, evaluations, hidden_neurons,
          connections, names, forms, measurements)
        select pair.id, first_generation, last_generation, evaluations, hidden_neurons, connections, names, forms,
          measurements
        from pair join generation_block on run_id = earlier_id
      ), models as (
        insert into model (id, run_id, functions, document)
        select %1$s, pair.id, functions,
          replace(replace(replace(replace(document, model.id::text, %1$s::text), earlier_id::text, pair.id::text),
            (:earlierTexts::text[])[problem], (:texts::text[])[problem]),
            (:earlierTexts::text[])[arm], (:texts::text[])[arm])
        from pair join model on run_id = earlier_id where whole
      ), last_states as (
        insert into last_checkpoint select pair.id, content from pair join last_checkpoint on run_id = earlier_id
        where whole
      ), checkpoints as (
        insert into checkpoint select pair.id, %3$d, content from pair join last_checkpoint on run_id = earlier_id
        where not whole
      ), going_on as (
        update run set reused_from = earlier_id, generations = pair.generations, cpu_seconds = pair.cpu_seconds,
          fraction = least(1, pair.generations / (last_generation + 1.0))
        from pair where run.id = pair.id and not whole
      )
      update run set %4$s, reused_from = earlier_id, generations = pair.generations, cpu_seconds = pair.cpu_seconds,
        fraction = 1, started_at = now(), result = (
          select string_agg(case when place = 1 then piece else %2$s::text || substr(piece, 37) end, '"modelId":"'
            order by place)::json
          from unnest(string_to_array(pair.result::text, '"modelId":"')) with ordinality pieces (piece, place))
      from pair where run.id = pair.id and whole and %5$s"""
      .formatted(MODEL_ID.formatted("model.id::text"), MODEL_ID.formatted("left(piece, 36)"), Search.ENGINE_VERSION,
          Transition.SUCCEED.effect(), Transition.SUCCEED.guard());

  /** Many runs share a problem or an arm, whose JSON is sent once. */
  static Map<String, Object> parameters(UUID experimentId, List<Reuse> reuses) {
    Map<Renaming, Integer> places = new LinkedHashMap<>();
    ToIntFunction<Renaming> place = renaming -> places.computeIfAbsent(renaming, _ -> places.size() + 1);
    int[] problems = reuses.stream().map(Reuse::problem).mapToInt(place).toArray();
    int[] arms = reuses.stream().map(Reuse::arm).mapToInt(place).toArray();
    return Map.of("experimentId", experimentId, "problems", problems, "arms", arms,
        "numbers", reuses.stream().mapToInt(Reuse::number).toArray(),
        "earlierRuns", reuses.stream().map(Reuse::earlierRun).toArray(UUID[]::new),
        "wholes", reuses.stream().map(Reuse::whole).toArray(Boolean[]::new),
        "earlierTexts", places.keySet().stream().map(Renaming::earlier).toArray(String[]::new),
        "texts", places.keySet().stream().map(Renaming::now).toArray(String[]::new));
  }
}
