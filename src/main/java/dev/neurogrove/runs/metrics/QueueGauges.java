package dev.neurogrove.runs.metrics;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.neurogrove.platform.database.DatabaseErrors;
import dev.neurogrove.runs.lifecycle.NextRun;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The queue that all nodes share, so every node reports the same. It is read only when someone asks. */
@Component
class QueueGauges implements MeterBinder {

  /** Zeros would tell an autoscaler that there is no work. */
  private static final Queue UNKNOWN = new Queue(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

  private final JdbcClient jdbc;
  /** The gauges of one scrape share one query. */
  private final Cache<String, Queue> latest = Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(1)).build();

  QueueGauges(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** Queued runs cannot start while too many of their experiment wait for clients. */
  private record Queue(double startable, double queued, double running, double ageSeconds) {}

  @Override
  public void bindTo(MeterRegistry registry) {
    Gauge.builder("neurogrove.queue.depth", () -> queue().startable())
        .description("Runs that wait for a thread, on all nodes").register(registry);
    Gauge.builder("neurogrove.queue.age", () -> queue().ageSeconds()).baseUnit("seconds")
        .description("Time since the oldest waiting run was submitted").register(registry);
    Gauge.builder("neurogrove.runs.running", () -> queue().running())
        .description("Runs that have a thread, on all nodes").register(registry);
    Gauge.builder("neurogrove.runs.unfinished", () -> queue().queued() + queue().running())
        .description("Runs that wait or run, on all nodes").register(registry);
  }

  private Queue queue() {
    return latest.get("queue", _ -> read());
  }

  private Queue read() {
    try {
      return jdbc.sql("""
          select coalesce(sum(queued) filter (where %1$s), 0), coalesce(sum(queued), 0), coalesce(sum(running), 0),
            coalesce(extract(epoch from now() - min(created_at) filter (where %1$s)), 0)
          from progress join experiment on id = experiment_id where finished_at is null""".formatted(NextRun.STARTABLE))
          .query((row, _) -> new Queue(row.getDouble(1), row.getDouble(2), row.getDouble(3),
              Math.max(0, row.getDouble(4))))
          .single();
    } catch (DataAccessException e) {
      if (DatabaseErrors.unavailable(e)) {
        return UNKNOWN;
      }
      throw e;
    }
  }
}
