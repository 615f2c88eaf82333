package dev.neurogrove.runs.compute;

import dev.neurogrove.engine.network.Scratch;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import org.jspecify.annotations.Nullable;

/**
 * The scratch memory of one thread while it helps with others' runs. Help is a bonus, so it takes only memory that is
 * free, and gives way to anyone who waits.
 */
final class HelperMemory {

  private final MemoryBudget budget;
  private @Nullable Reservation reservation;
  private @Nullable RunWorkers largest;

  HelperMemory(MemoryBudget budget) {
    this.budget = budget;
  }

  /** Whether this thread may help the run. What it holds serves any run that needs no more. */
  boolean covers(RunWorkers run) {
    if (largest != null && largest.helperBytes() >= run.helperBytes()) {
      return true;
    }
    Reservation more = budget.tryReserve(run.helperBytes()).orElse(null);
    if (more != null) {
      release();
      reservation = more;
      largest = run;
    }
    return more != null;
  }

  boolean held() {
    return largest != null;
  }

  void releaseIfUnwanted() {
    if (largest != null && (largest.ended() || budget.waiting() > 0)) {
      release();
    }
  }

  void release() {
    Scratch.release();
    if (reservation != null) {
      reservation.close();
    }
    reservation = null;
    largest = null;
  }
}
