package dev.neurogrove.runs.execution;

import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.runs.lifecycle.Claim;
import java.time.Duration;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The runs' part of the node's memory budget. */
@Component
public class RunMemory {

  private final MemoryBudget budget;
  private final WorkerSettings settings;
  private final long share;

  RunMemory(MemoryBudget budget, WorkerSettings settings) {
    this.budget = budget;
    this.settings = settings;
    long asked = settings.memory() == null ? budget.largest() : settings.memory().toBytes();
    // A node with no threads is told its workers' figure, to judge submissions by.
    share = settings.threadCount() == 0 ? asked : Math.min(asked, budget.largest());
    if (share < asked) {
      LoggerFactory.getLogger(RunMemory.class).warn("This heap leaves {} MB for runs, and not the {} MB of "
          + "neurogrove.worker.memory", share >> 20, asked >> 20);
    }
  }

  /** What a worker's runs may take together. */
  public long share() {
    return share;
  }

  /** Waits its turn among the node's requests. */
  public Reservation reserve(Claim run) {
    return budget.reserve(run.memoryBytes(), "This run");
  }

  /** Whether the run holds much, while someone has waited for memory for a whole turn. */
  public boolean isInTheWay(Claim run) {
    Duration waited = budget.longestWait();
    return run.memoryBytes() > budget.capacity() / 16 && waited.compareTo(settings.turn()) >= 0;
  }

  /** What to set aside next time for a run that ran out. It reaches the whole share in three steps at most. */
  long raised(Claim run) {
    return Math.min(share, Math.max(2 * run.memoryBytes(), share / 4));
  }
}
