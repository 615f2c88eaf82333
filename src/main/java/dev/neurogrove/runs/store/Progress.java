package dev.neurogrove.runs.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** The totals over an experiment's runs, which the database keeps in step with them. */
@Entity
@Immutable
public class Progress {

  @Id
  private UUID experimentId;
  private int queued;
  private int running;
  private int waiting;
  private int succeeded;
  private int failed;
  private int cancelled;
  private double work;
  private double reusedWork;
  private @Nullable Instant startedAt;
  private @Nullable Instant finishedAt;

  protected Progress() {}

  public UUID experimentId() {
    return experimentId;
  }

  public @Nullable Instant startedAt() {
    return startedAt;
  }

  public @Nullable Instant finishedAt() {
    return finishedAt;
  }

  public boolean done() {
    return finishedAt != null;
  }

  public RunState state() {
    if (!done()) {
      return queued == total() ? RunState.QUEUED : RunState.RUNNING;
    } else if (cancelled > 0) {
      return RunState.CANCELLED;
    }
    return failed > 0 ? RunState.FAILED : RunState.SUCCEEDED;
  }

  public ProgressView view() {
    double fraction = done() ? 1 : Math.clamp(work / total(), 0, 1);
    return new ProgressView(total(), queued, running + waiting, waiting, succeeded, failed, cancelled, fraction,
        secondsLeft(fraction));
  }

  private @Nullable Double secondsLeft(double fraction) {
    if (done()) {
      return 0.0;
    } else if (startedAt == null || work <= reusedWork) {
      return null;
    }
    double elapsed = Math.max(0, Duration.between(startedAt, Instant.now()).toMillis()) / 1000.0;
    return Math.ceil(10 * elapsed * (1 - fraction) * total() / (work - reusedWork)) / 10;
  }

  private int total() {
    return queued + running + waiting + succeeded + failed + cancelled;
  }
}
