package dev.neurogrove.engine.network;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.Errors;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.parallel.Workers;
import java.util.function.IntPredicate;

/** Runs networks of one wiring over a range of rows, and adds up their errors. For the thread that made it. */
public final class ErrorPass {

  /** The two ways for a row to be right: its class wins by {@link Head.Classes#CLEAR_WIN}, or just has the label. */
  public static final int CLEAR_WINS = 0;
  public static final int RIGHT_LABELS = 1;

  private final ForwardPass forward;
  private final Patterns patterns;
  private final Head[] heads;
  private final float[][] weights;
  private final Workers workers;
  /** Tells the tile that the rows which it holds are this pass's. */
  private final Object rowsKey = new Object();

  /**
   * With room for at least so many networks at a time.
   *
   * @param weights of the rows' errors: none, one array for all heads, or for numbers one for each
   */
  public ErrorPass(Wiring wiring, int networks, Patterns patterns, Head[] heads, float[][] weights, Workers workers) {
    wiring.requireInputs(patterns.inputs().length);
    wiring.requireOutputs(patterns.targets().length);
    forward = Scratch.passFor(wiring, networks);
    this.patterns = patterns;
    this.heads = heads;
    this.weights = weights;
    this.workers = workers;
  }

  /** Per network, the sums are the squared error of each head and then the wrong rows, counted in both ways. */
  public static int sumsPerNetwork(Head[] heads) {
    return heads.length + 2;
  }

  public Wiring wiring() {
    return forward.wiring();
  }

  public int capacity() {
    return forward.capacity();
  }

  /** Where to put the networks before {@link #add}. */
  public Cohort cohort() {
    return forward.cohort();
  }

  /**
   * Adds to the sums of the networks from {@code first} up to {@code end}, which the cohort holds, their errors on the
   * rows from {@code firstRow} up to {@code endRow}. Right labels are counted only on request.
   */
  public void add(int first, int end, IntPredicate logits, int firstRow, int endRow, boolean countLabels,
      double[] sums) {
    forward.prepare(end - first);
    int targets = forward.slots() + 1;
    Tile tile = Tile.ofThread(targets + patterns.targets().length + weights.length, 0);
    for (int row = firstRow; row < endRow; row += Tile.MAX_ROWS) {
      workers.checkInterrupted();
      if (!tile.holds(rowsKey, row)) {
        tile.setRows(Math.min(Tile.MAX_ROWS, endRow - row));
        tile.load(0, patterns.inputs(), row);
        tile.load(targets, patterns.targets(), row);
        tile.load(targets + patterns.targets().length, weights, row);
        tile.remember(rowsKey, row);
      }
      forward.run(tile);
      for (int index = first; index < end; index++) {
        int outputs = forward.firstOutput(index - first);
        compare(tile, logits.test(index), outputs, targets, CLEAR_WINS, sums, index * sumsPerNetwork(heads));
        if (countLabels) {
          compare(tile, logits.test(index), outputs, targets, RIGHT_LABELS, sums, index * sumsPerNetwork(heads));
        }
      }
    }
  }

  private void compare(Tile tile, boolean logits, int outputs, int targets, int counted, double[] sums, int at) {
    float margin = counted == CLEAR_WINS ? Head.Classes.CLEAR_WIN : 0;
    int rightRows = targets - 1;
    int firstWeights = targets + patterns.targets().length;
    int right = 0;
    for (int index = 0; index < heads.length; index++) {
      int first = heads[index].firstOutput();
      int count = heads[index].outputs();
      Errors.Tally tally = Errors.tally(tile, outputs + first, targets + first, count,
          Head.Classes.threshold(logits), margin, index == 0 ? Tile.MASK : rightRows, rightRows);
      right = tally.right();
      if (counted == CLEAR_WINS) {
        sums[at + index] += weights.length == 0
            ? tally.squared()
            : Errors.weightedSquares(tile, outputs + first, targets + first, count,
                firstWeights + index % weights.length);
      }
    }
    // A row's mark of being right differs from 1 by 1 where it is wrong.
    sums[at + heads.length + counted] += weights.length == 0
        ? tile.rows() - right
        : Errors.weightedSquares(tile, rightRows, Tile.MASK, 1, firstWeights);
  }
}
