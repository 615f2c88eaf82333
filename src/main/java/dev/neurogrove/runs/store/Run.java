package dev.neurogrove.runs.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A run as readers see it. Changes are single guarded statements, made by the queue and by the run's attempt. */
@Entity
@Immutable
class Run {

  @Id
  private UUID id;
  private UUID experimentId;
  private int number;
  private String problem;
  private String arm;
  private int repetition;
  private String state;
  private @Nullable UUID lease;
  private int attempts;
  private int generations;
  private int lastGeneration;
  private @Nullable Instant startedAt;
  private @Nullable Instant finishedAt;
  /** The result itself may be large, so {@link RunsWithResults} fetches it when it is needed. */
  private int resultBytes;
  private @Nullable String failure;
  private @Nullable String notice;
  private @Nullable UUID reusedFrom;

  protected Run() {}

  int number() {
    return number;
  }

  UUID id() {
    return id;
  }

  int resultBytes() {
    return resultBytes;
  }

  RunView view(@Nullable RunResult result) {
    boolean waiting = RunState.of(state) == RunState.RUNNING && lease == null;
    return new RunView(id, experimentId, problem, arm, repetition, RunState.of(state), waiting ? true : null, attempts,
        generations, lastGeneration, startedAt, finishedAt, result, failure, notice, reusedFrom);
  }
}
