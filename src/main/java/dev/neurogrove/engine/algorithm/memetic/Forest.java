package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.algorithm.memetic.trees.Boosting;
import dev.neurogrove.engine.data.Folds;
import dev.neurogrove.engine.data.Patterns;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What boosted trees find out about a table. It follows from the run, so no checkpoint holds it.
 *
 * @param trees how many of them do best on the held-out rows
 * @param heldOut their outputs there
 * @param fewRamps for teachers, which would fit noise with more
 * @param manyRamps for students, which cut those that they do not need
 */
record Forest(int trees, float[][] heldOut, List<Ramp> fewRamps, List<Ramp> manyRamps) {

  private static final int TREES_PER_LOOK = 10;
  /** Boosting ends once a fifth more trees than the best count, and so many more, have gained nothing. */
  private static final int PATIENCE = 30;
  /** The rate times the most trees. */
  private static final double REACH = 35;
  private static final double MAX_RATE = 0.35;

  static Forest of(Folds folds, MemeticRun run) {
    Allowance allowance = Allowance.of(run, folds.count());
    List<Boosting> boostings = run.workers().map(folds.count(),
        fold -> allowance.boosting(folds.learned().get(fold), folds.heldOut().get(fold), fold, run));
    int best = 0;
    float[][] heldOut = folds.gather(fold -> boostings.get(fold).outputs());
    double lowest = run.loss().total(heldOut, folds.allHeldOut());
    for (int trees = TREES_PER_LOOK; trees <= Math.min(allowance.trees, best + best / 5 + PATIENCE); trees +=
        TREES_PER_LOOK) {
      run.workers().forEach(folds.count(), fold -> grow(boostings.get(fold), TREES_PER_LOOK, run));
      float[][] outputs = folds.gather(fold -> boostings.get(fold).outputs());
      double loss = run.loss().total(outputs, folds.allHeldOut());
      if (loss < lowest) {
        lowest = loss;
        best = trees;
        heldOut = outputs;
      }
    }
    return new Forest(best, heldOut, Ramp.place(boostings.getFirst(), 0.5, run),
        Ramp.place(boostings.getFirst(), Math.clamp(Math.sqrt(run.budget().effort()), 0.5, 1), run));
  }

  /** From trees that are grown anew on all rows, which bear a tenth more of them. */
  static float[][] outputs(int trees, Patterns asked, MemeticRun run) {
    int folds = Folds.count(run.rows().rows());
    Boosting boosting = Allowance.of(run, folds).boosting(run.rows(), asked, folds, run);
    grow(boosting, trees + trees / 10, run);
    return boosting.outputs();
  }

  private static void grow(Boosting boosting, int trees, MemeticRun run) {
    for (int tree = 0; tree < trees; tree++) {
      run.workers().checkInterrupted();
      boosting.addTree();
    }
  }

  /** The most trees and rows that the work pays for. It saves on trees first, and takes longer steps. */
  private record Allowance(int trees, int rows) {

    private static final int ENOUGH_TREES = 100;
    private static final int MIN_ROWS = 1000;

    static Allowance of(MemeticRun run, int folds) {
      int wanted = run.budget().trees();
      int rows = run.rows().rows();
      double work = run.budget().workPerForest() / folds;
      while (rows > MIN_ROWS && Math.min(wanted, ENOUGH_TREES) * workPerTree(rows, run) > work) {
        rows -= rows / 8;
      }
      return new Allowance((int) Math.clamp(work / workPerTree(rows, run), TREES_PER_LOOK, wanted), rows);
    }

    private static double workPerTree(int rows, MemeticRun run) {
      return Boosting.workPerTree(rows, run.features().size(), run.outputs());
    }

    Boosting boosting(Patterns known, Patterns asked, int index, MemeticRun run) {
      return new Boosting(
          new Boosting.Design(run.features(), run.heads(), run.loss(), Math.min(MAX_RATE, REACH / trees)),
          rows < known.rows() ? known.select(IntStream.range(0, rows).toArray()) : known, asked,
          run.random(0, MemeticRun.Purpose.FOREST, index));
    }
  }
}
