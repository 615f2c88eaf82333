package dev.neurogrove.experiments;

import dev.neurogrove.platform.web.ApiException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface ExperimentRepository extends Repository<Experiment, UUID> {

  Experiment saveAndFlush(Experiment experiment);

  @Query("from Experiment where id = :id")
  Optional<Experiment> find(UUID id);

  @NativeQuery("select octet_length(spec::text) from experiment where id = :id")
  Optional<Integer> specBytes(UUID id);

  Optional<Experiment> findByIdempotencyKey(String key);

  /** An empty filter passes all. */
  @Query("""
      select e.id, e.position, e.name, e.tags, e.createdAt from Experiment e
      where e.position < :before and (:tag = '' or array_contains(e.tags, :tag))
        and locate(lower(:name), lower(e.name)) > 0 and (:dataset = '' or :dataset member of e.datasets)
      order by e.position desc""")
  List<Experiment.Heading> newestFirst(long before, String tag, String name, String dataset, Limit limit);

  /** Its runs, generations and models go with it. */
  @Modifying
  @NativeQuery("delete from experiment where id = :id")
  int remove(UUID id);

  default Experiment get(UUID id) {
    return find(id).orElseThrow(() -> ApiException.notFound("experiment", id));
  }
}
