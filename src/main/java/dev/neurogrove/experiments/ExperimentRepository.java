package dev.neurogrove.experiments;

import dev.neurogrove.platform.web.ApiException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;

interface ExperimentRepository extends Repository<Experiment, UUID> {

  Experiment saveAndFlush(Experiment experiment);

  @NativeQuery("select * from experiment where id = :id")
  Optional<Experiment> find(UUID id);

  @NativeQuery("select octet_length(spec::text) from experiment where id = :id")
  Optional<Integer> specBytes(UUID id);

  @NativeQuery("select * from experiment where idempotency_key = :key")
  Optional<Experiment> findByIdempotencyKey(String key);

  /** An empty filter passes all. */
  @NativeQuery("""
      select id, position, name, tags, created_at from experiment
      where position < :before and (:tag = '' or :tag = any (tags)) and strpos(lower(name), lower(:name)) > 0
        and (:dataset = '' or exists (select from experiment_dataset where experiment_id = id and dataset_id = :dataset))
      order by position desc limit :limit""")
  List<Experiment.Heading> newestFirst(long before, String tag, String name, String dataset, int limit);

  /** Its runs, generations and models go with it. */
  @Modifying
  @NativeQuery("delete from experiment where id = :id")
  int remove(UUID id);

  default Experiment get(UUID id) {
    return find(id).orElseThrow(() -> ApiException.notFound("experiment", id));
  }
}
