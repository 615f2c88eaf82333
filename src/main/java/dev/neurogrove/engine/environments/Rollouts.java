package dev.neurogrove.engine.environments;

import dev.neurogrove.engine.kernel.LaneProgram;
import dev.neurogrove.engine.parallel.Workers;
import java.util.Arrays;

/**
 * Plays a range of episodes on one thread, one in each lane. When an episode ends, the next one takes its lane. Once
 * none is waiting, the last lane moves into the gap, so that the work shrinks with the episodes that are left.
 * Episode {@code e} is that of network {@code e / starts} from start {@code e % starts}.
 */
final class Rollouts {
  /** Measured: spreading each instruction's set-up over all lanes gains more than fewer lanes gain in the cache. */
  static final int LANES = LaneProgram.MAX_LANES;
  private static final int STEPS_BETWEEN_CHECKS = 64;

  private final ControlLoop loop;
  private final LaneProgram.Registers registers;
  private final float[][] networks;
  private final float[][] beginnings;
  private final int maxSteps;
  private final Episode[] results;

  /** By lane. */
  private final int[] episodeIn = new int[LANES];
  private final long[] begunAt = new long[LANES];
  /** The rewards of the last steps, as a ring of {@code [step][lane]}; empty where the environment needs none. */
  private final float[][] recent;
  private int busy;
  private int next;
  private int end;
  private long clock;

  Rollouts(ControlLoop loop, float[][] networks, float[][] starts, int maxSteps, int recentSteps, Episode[] results) {
    this.loop = loop;
    this.networks = networks;
    this.maxSteps = maxSteps;
    this.results = results;
    registers = loop.program.open();
    beginnings = Arrays.stream(starts).map(loop::beginning).toArray(float[][]::new);
    recent = new float[recentSteps == 0 ? 0 : recentSteps + 1][LANES];
  }

  void play(int first, int last, Workers workers) {
    next = first;
    end = last;
    Arrays.fill(episodeIn, -1);
    while (busy < LANES && next < end) {
      begin(busy++);
    }
    // The idle lanes of a block run too, and stale numbers in them could be subnormal, which is slow.
    for (int lane = busy; lane % LaneProgram.BLOCK != 0; lane++) {
      registers.copyLane(0, lane);
    }
    long due = maxSteps;
    while (busy > 0) {
      if (clock % STEPS_BETWEEN_CHECKS == 0) {
        workers.checkInterrupted();
      }
      registers.use(busy);
      registers.step();
      clock++;
      if (recent.length > 0) {
        registers.read(loop.reward, recent[(int) (clock % recent.length)]);
      }
      if (loop.ended != ControlLoop.NONE) {
        for (int lane = registers.lastSet(loop.ended, busy); lane >= 0; lane = registers.lastSet(loop.ended, lane)) {
          finish(lane, true);
        }
      }
      if (clock == due) {
        due = finishOverdue();
      }
    }
  }

  /** Ends the episodes whose time is up, and returns when the next one's may be. */
  private long finishOverdue() {
    long earliest = clock;
    for (int lane = busy - 1; lane >= 0; lane--) {
      if (clock - begunAt[lane] == maxSteps) {
        finish(lane, false);
      } else {
        earliest = Math.min(earliest, begunAt[lane]);
      }
    }
    return earliest + maxSteps;
  }

  private void begin(int lane) {
    int network = next / beginnings.length;
    if (episodeIn[lane] < network * beginnings.length) {
      registers.set(loop.network.firstParameter(), lane, networks[network]);
    }
    registers.set(loop.firstState, lane, beginnings[next % beginnings.length]);
    episodeIn[lane] = next++;
    begunAt[lane] = clock;
  }

  /** Lanes are finished from the last to the first, so one that moves down has been looked at already. */
  private void finish(int lane, boolean ended) {
    double recentReward = 0;
    long lastSurvived = ended ? clock - 1 : clock;
    for (long step = lastSurvived; step > Math.max(begunAt[lane], lastSurvived - recent.length + 1); step--) {
      recentReward += recent[(int) (step % recent.length)][lane];
    }
    results[episodeIn[lane]] =
        new Episode((int) (clock - begunAt[lane]), ended, registers.get(loop.totalReward, lane), recentReward);
    if (next < end) {
      begin(lane);
    } else if (lane < --busy) {
      registers.copyLane(busy, lane);
      episodeIn[lane] = episodeIn[busy];
      begunAt[lane] = begunAt[busy];
      for (float[] rewards : recent) {
        rewards[lane] = rewards[busy];
      }
    }
  }
}
