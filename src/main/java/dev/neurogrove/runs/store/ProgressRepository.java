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
import org.springframework.data.repository.Repository;

public interface ProgressRepository extends Repository<Progress, UUID> {

  @NativeQuery("select * from progress where experiment_id = :experimentId")
  Optional<Progress> find(UUID experimentId);

  @NativeQuery("select * from progress where experiment_id = any (:experimentIds)")
  List<Progress> findAll(UUID[] experimentIds);

  @NativeQuery("select coalesce(sum(queued + running + waiting), 0) from progress where finished_at is null")
  long unfinishedRuns();

  default Progress get(UUID experimentId) {
    return find(experimentId).orElseThrow(() -> ApiException.notFound("experiment", experimentId));
  }

  default Map<UUID, Progress> byExperiment(Collection<UUID> experimentIds) {
    return findAll(experimentIds.toArray(UUID[]::new)).stream()
        .collect(Collectors.toMap(Progress::experimentId, Function.identity()));
  }
}
