package dev.neurogrove.datasets.problem;

import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.data.ProblemShape;
import org.springframework.stereotype.Service;

/** The way from a submitted problem to a run's coded rows. */
@Service
public class Problems {

  /** Fills in every default and pins the data set by id. A refusal names fields of the problem, such as "targets". */
  public ProblemSpec resolve(ProblemSpec spec) {
    throw new UnsupportedOperationException();
  }

  /** Inputs are counted at their most: a category that no training row has gets none in that run. */
  public ProblemShape shape(ProblemSpec resolved, Encoding encoding) {
    throw new UnsupportedOperationException();
  }

  /** Draws the split, fits the coding to its training rows and codes all parts. The encoding never moves a row. */
  public PreparedProblem prepare(ProblemSpec resolved, long splitSeed, Encoding encoding) {
    throw new UnsupportedOperationException();
  }

  /** The rows that {@link #prepare} puts in each part, in its order. */
  public SplitRows rows(ProblemSpec resolved, long splitSeed) {
    throw new UnsupportedOperationException();
  }
}
