package dev.neurogrove.problems;

import dev.neurogrove.engine.random.RandomStream;

/** A run's seeds follow from the experiment's seed and the repetition alone, both of which its models keep. */
public record RunSeeds(long seed, int repetition) {

  private static final int PROBLEM = 0;
  private static final int SEARCH = 1;

  /** For the problem's own draws, such as its split. */
  public long of(ProblemSpec problem) {
    return problem.seed(each -> derive(each, PROBLEM), repetition);
  }

  public long search() {
    return derive(repetition, SEARCH);
  }

  private long derive(int ofRepetition, int purpose) {
    return RandomStream.derive(RandomStream.derive(seed, ofRepetition), purpose);
  }
}
