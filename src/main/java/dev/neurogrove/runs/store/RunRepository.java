package dev.neurogrove.runs.store;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface RunRepository extends Repository<Run, UUID> {

  String AFTER = "from Run where experimentId = :experimentId and number > :after and (:arm is null or arm = :arm)";

  @Query("from Run where id = :id")
  Optional<Run> find(UUID id);

  /** Arms alternate, so filtering by one needs no index. */
  @Query(AFTER + " order by number")
  List<Run> page(UUID experimentId, int after, @Nullable String arm, Limit limit);

  /** The range of one value holds the planner to {@code run_by_problem}. */
  @Query(AFTER + " and problem between :problem and :problem order by problem, number")
  List<Run> pageOfProblem(UUID experimentId, int after, @Nullable String arm, String problem, Limit limit);

  /** The range of one value holds the planner to {@code run_by_state}. */
  @Query(AFTER + " and (:problem is null or problem = :problem) and state between :state and :state "
      + "order by state, number")
  List<Run> pageInState(UUID experimentId, int after, @Nullable String arm, @Nullable String problem, String state,
      Limit limit);
}
