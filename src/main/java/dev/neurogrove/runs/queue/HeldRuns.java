package dev.neurogrove.runs.queue;

import dev.neurogrove.platform.database.DatabaseErrors;
import dev.neurogrove.runs.execution.Attempt;
import dev.neurogrove.runs.execution.Claim;
import dev.neurogrove.runs.execution.WorkerSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The attempts of this node. It passes on to them what the database says: cancel, yield, or let go. */
final class HeldRuns {

  static final Duration CHECK_INTERVAL = Duration.ofMillis(200);

  private static final Logger LOG = LoggerFactory.getLogger(HeldRuns.class);
  /** Checks in a row that must see others wait, which gives a node with a free thread the time to take them. */
  private static final int CHECKS_BEFORE_YIELD = 4;

  private final Claims claims;
  private final WorkerSettings settings;
  private final Map<Attempt, Integer> checksWithOthersWaiting = new ConcurrentHashMap<>();
  private volatile boolean draining;

  HeldRuns(Claims claims, WorkerSettings settings) {
    this.claims = claims;
    this.settings = settings;
  }

  Attempt hold(Claim claim) {
    Attempt attempt = new Attempt(claim);
    checksWithOthersWaiting.put(attempt, 0);
    if (draining) {
      attempt.stop(Attempt.Stop.HAND_BACK);
    }
    return attempt;
  }

  void release(Attempt attempt) {
    checksWithOthersWaiting.remove(attempt);
  }

  /** An idle node takes any run, so that none waits for ever because another node had more memory at submission. */
  long freeBytes() {
    List<Attempt> held = attempts();
    return held.isEmpty()
        ? Long.MAX_VALUE
        : settings.memoryBytes() - held.stream().mapToLong(attempt -> attempt.claim().memoryBytes()).sum();
  }

  boolean draining() {
    return draining;
  }

  void drain() {
    draining = true;
    attempts().forEach(attempt -> attempt.stop(Attempt.Stop.HAND_BACK));
  }

  void check() {
    try {
      List<Attempt> held = attempts().stream().filter(attempt -> attempt.age().compareTo(CHECK_INTERVAL) > 0).toList();
      if (!held.isEmpty()) {
        Map<UUID, Claims.Standing> standings = claims
            .standings(held.stream().map(attempt -> attempt.claim().runId()).toList());
        held.forEach(attempt -> pass(standings, attempt));
      }
    } catch (RuntimeException | OutOfMemoryError e) {
      if (!DatabaseErrors.unavailable(e)) {
        LOG.error("Could not check this node's runs", e);
      }
    }
  }

  private void pass(Map<UUID, Claims.Standing> standings, Attempt attempt) {
    Claims.Standing standing = standings.get(attempt.claim().lease());
    if (standing == null) {
      attempt.stop(Attempt.Stop.ABANDON);
    } else if (standing.cancelRequested()) {
      attempt.stop(Attempt.Stop.CANCEL);
    } else {
      Integer checks = checksWithOthersWaiting.computeIfPresent(attempt,
          (_, before) -> standing.othersWait() ? before + 1 : 0);
      attempt.setYielding(
          checks != null && checks >= CHECKS_BEFORE_YIELD && attempt.age().compareTo(settings.turn()) >= 0);
    }
  }

  private List<Attempt> attempts() {
    return List.copyOf(checksWithOthersWaiting.keySet());
  }
}
