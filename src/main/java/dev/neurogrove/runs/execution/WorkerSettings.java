package dev.neurogrove.runs.execution;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;
import org.springframework.util.unit.DataSize;

/**
 * How a node works on runs.
 *
 * @param threads all the compute threads of this node, by default one a core; 0 serves the API only
 * @param memory what a worker's runs may take together, by default all that this node gives to large jobs
 * @param checkpointInterval how long a run works between two writes
 * @param turn how long a run keeps its thread while another experiment waits
 * @param takeover how long after a worker's death its runs are back in the queue, at the latest
 */
@ConfigurationProperties("neurogrove.worker")
public record WorkerSettings(@Nullable Integer threads, @Nullable DataSize memory,
    @DefaultValue("1s") Duration checkpointInterval, @DefaultValue("5s") Duration turn,
    @DefaultValue("20s") Duration takeover) {

  public WorkerSettings {
    Assert.isTrue(threads == null || threads >= 0, "neurogrove.worker.threads must not be negative");
    Assert.isTrue(takeover.toSeconds() >= 1, "neurogrove.worker.takeover must be at least 1s");
  }

  public int threadCount() {
    return requireNonNullElse(threads, Runtime.getRuntime().availableProcessors());
  }

}
