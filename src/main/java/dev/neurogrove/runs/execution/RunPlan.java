package dev.neurogrove.runs.execution;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.problems.ProblemSpec;
import java.util.UUID;

/**
 * All that decides a run's result. Its streams depend on the experiment's seed and the repetition alone, so the arms
 * of a repetition get the same rows, and adding an arm or a problem changes no other run.
 */
public record RunPlan(ProblemSpec problem, Arm arm, long seed, int repetition) {

  private static final int SPLIT = 0;
  private static final int SEARCH = 1;

  public long splitSeed() {
    return problem.seed(each -> derive(each, SPLIT), repetition);
  }

  long searchSeed() {
    return derive(repetition, SEARCH);
  }

  private long derive(int ofRepetition, int purpose) {
    return RandomStream.derive(RandomStream.derive(seed, ofRepetition), purpose);
  }

  /** Looks a run up in its experiment's spec. */
  public interface Source {
    RunPlan plan(UUID experimentId, String problem, String arm, int repetition);
  }
}
