package dev.neurogrove.experiments;

import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.runs.store.Progress;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.ColumnTransformer;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Persistable;

/** What was submitted. Only its name and tags change; how far it has come is its {@link Progress}. */
@Entity
@DynamicUpdate
class Experiment implements Persistable<UUID> {

  @Id
  private UUID id;
  @Column(insertable = false, updatable = false)
  private long position;
  private String name;
  private List<String> tags;
  @ColumnTransformer(write = "?::json")
  private String spec;
  @ColumnTransformer(write = "?::json")
  private @Nullable String submitted;
  @SuppressWarnings("UnusedVariable") // For the migrations of later versions.
  private int specVersion;
  @SuppressWarnings("UnusedVariable") // Queries read it.
  private @Nullable String idempotencyKey;
  private @Nullable String requestHash;
  private Instant createdAt;
  @ElementCollection
  @CollectionTable(name = "experiment_dataset")
  @Column(name = "dataset_id")
  private Set<String> datasets;

  protected Experiment() {}

  Experiment(String name, List<String> tags, String spec, String submitted, Set<String> datasets,
      @Nullable String idempotencyKey, @Nullable String requestHash) {
    this.id = UUID.randomUUID();
    this.name = name;
    this.tags = tags.stream().distinct().toList();
    this.spec = spec;
    this.submitted = submitted;
    this.specVersion = ExperimentSpec.VERSION;
    this.datasets = datasets;
    this.idempotencyKey = idempotencyKey;
    this.requestHash = requestHash;
    this.createdAt = Instant.now().truncatedTo(ChronoUnit.MICROS);
  }

  @Override
  public UUID getId() {
    return id;
  }

  /** It is only ever saved once. */
  @Override
  public boolean isNew() {
    return true;
  }

  void relabel(ExperimentLabels labels) {
    name = requireNonNullElse(labels.name(), name);
    tags = requireNonNullElse(labels.tags(), tags).stream().distinct().toList();
  }

  String spec() {
    return spec;
  }

  @Nullable
  String requestHash() {
    return requestHash;
  }

  Heading heading() {
    return new Heading(id, position, name, tags.toArray(String[]::new), createdAt);
  }

  ExperimentView view(Progress progress) {
    return ExperimentView.of(heading(), progress, spec, submitted);
  }

  /** All but the spec, which lists leave out. */
  record Heading(UUID id, long position, String name, String[] tags, Instant createdAt) {}
}
