package dev.neurogrove.runs.store;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;

interface RunRepository extends Repository<Run, UUID> {

  /** All but the result, which may be large. */
  String RUNS = """
      select id, experiment_id, number, problem, arm, repetition, state, lease, attempts, generations, last_generation,
        started_at, finished_at, coalesce(octet_length(result::text), 0) as result_bytes, failure, notice, reused_from
      from run""";
  String AFTER =
      RUNS + " where experiment_id = :experimentId and number > :after and (cast(:arm as text) is null or arm = :arm)";

  @NativeQuery(RUNS + " where id = :id")
  Optional<Run> find(UUID id);

  /** Arms alternate, so filtering by one needs no index. */
  @NativeQuery(AFTER + " order by number limit :limit")
  List<Run> page(UUID experimentId, int after, @Nullable String arm, int limit);

  /** The range of one value holds the planner to {@code run_by_problem}. */
  @NativeQuery(AFTER + " and problem between :problem and :problem order by problem, number limit :limit")
  List<Run> pageOfProblem(UUID experimentId, int after, @Nullable String arm, String problem, int limit);

  /** The range of one value holds the planner to {@code run_by_state}. */
  @NativeQuery(AFTER + " and (cast(:problem as text) is null or problem = :problem) "
      + "and state between :state and :state order by state, number limit :limit")
  List<Run> pageInState(UUID experimentId, int after, @Nullable String arm, @Nullable String problem, String state,
      int limit);
}
