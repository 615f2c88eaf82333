package dev.neurogrove.runs.store;

import dev.neurogrove.platform.web.ApiException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

public interface ProgressRepository extends Repository<Progress, UUID> {

  @Query("from Progress where experimentId = :experimentId")
  Optional<Progress> find(UUID experimentId);

  /** In SQL, because Hibernate translates a query with a list anew on every call. */
  @NativeQuery("select * from progress where experiment_id = any (:experimentIds)")
  List<Progress> findAll(UUID[] experimentIds);

  @Query("select coalesce(sum(queued + running + waiting), 0) from Progress where finishedAt is null")
  long unfinishedRuns();

  default Progress get(UUID experimentId) {
    return find(experimentId).orElseThrow(() -> ApiException.notFound("experiment", experimentId));
  }

  default Map<UUID, Progress> byExperiment(Collection<UUID> experimentIds) {
    return findAll(experimentIds.toArray(UUID[]::new)).stream()
        .collect(Collectors.toMap(Progress::experimentId, Function.identity()));
  }
}
