package dev.neurogrove.runs.store;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface RunRepository extends Repository<Run, UUID> {

  @Query("from Run where id = :id")
  Optional<Run> find(UUID id);

  @Query("""
      from Run where experimentId = :experimentId and number > :after and (:problem is null or problem = :problem)
        and (:arm is null or arm = :arm) and (:state is null or state = :state)
      order by number""")
  List<Run> page(UUID experimentId, int after, @Nullable String problem, @Nullable String arm, @Nullable String state,
      Limit limit);
}
