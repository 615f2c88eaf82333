package dev.neurogrove.runs.queue;

import com.github.kagkarlsson.scheduler.jdbc.JdbcTaskRepositoryContext;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.neurogrove.platform.database.DatabaseErrors;
import dev.neurogrove.runs.execution.Attempt;
import dev.neurogrove.runs.lifecycle.Claim;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Replaces db-scheduler's picking statement. Its own takes tasks in an order fixed when they were scheduled, whereas
 * fair turns depend on who holds threads now.
 */
final class FairPicking extends PostgreSqlJdbcCustomization {

  private static final Logger LOG = LoggerFactory.getLogger(FairPicking.class);

  private final HeldRuns held;

  FairPicking(HeldRuns held) {
    super(false, false);
    this.held = held;
  }

  /** The limit is the number of free threads. Each execution carries its attempt as the task's data. */
  @Override
  public List<Execution> lockAndFetchSingleStatement(JdbcTaskRepositoryContext context, Instant now, int limit,
      boolean orderByPriority) {
    String node = context.schedulerName.getName();
    List<Execution> picked = new ArrayList<>();
    try {
      while (picked.size() < limit) {
        Attempt attempt = held.takeNext(node).orElse(null);
        if (attempt == null) {
          break;
        }
        Claim claim = attempt.claim();
        picked.add(new Execution(now, new TaskInstance<>(Worker.TASK, claim.runId().toString(), attempt), true, node,
            null, null, 0, now, claim.attempt()));
      }
    } catch (RuntimeException e) {
      // The runs claimed so far must still reach their threads.
      if (!DatabaseErrors.unavailable(e)) {
        LOG.error("Could not claim a run", e);
      }
    }
    return picked;
  }
}
