package dev.neurogrove.runs.execution;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.problems.RunSeeds;
import java.util.UUID;

/**
 * All that decides a run's result. Its streams depend on the experiment's seed and the repetition alone, so the arms
 * of a repetition get the same rows, and adding an arm or a problem changes no other run.
 */
public record RunPlan(ProblemSpec problem, Arm arm, long seed, int repetition) {

  public long splitSeed() {
    return new RunSeeds(seed, repetition).of(problem);
  }

  long searchSeed() {
    return new RunSeeds(seed, repetition).search();
  }

  /** Looks a run up in its experiment's spec. */
  public interface Source {
    RunPlan plan(UUID experimentId, String problem, String arm, int repetition);
  }
}
