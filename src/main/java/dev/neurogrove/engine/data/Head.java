package dev.neurogrove.engine.data;

import java.util.List;

/** The network outputs that stand for one target column. A problem's heads are all of one kind, in output order. */
public sealed interface Head {

  int firstOutput();

  int outputs();

  static int outputs(List<? extends Head> heads) {
    return heads.getLast().firstOutput() + heads.getLast().outputs();
  }

  /** One output per class, or for two classes a single output that is high for the second. */
  record Classes(int firstOutput, int outputs) implements Head {

    /**
     * A search counts a row as right only if its class wins by this much. Outputs that are closer tie or swap places
     * by rounding, as where two curves have both gone flat, and evolution would learn to rely on that.
     */
    public static final float CLEAR_WIN = 1e-4f;

    /** A single output picks the second class above this value. */
    public static float threshold(boolean logits) {
      return logits ? 0 : 0.5f;
    }

    public int classes() {
      return Math.max(2, outputs);
    }

    /** The class of a row, from outputs or coded targets. The largest wins, and ties go to the first. */
    public int winner(float[][] columns, int row, boolean logits) {
      if (outputs == 1) {
        return columns[firstOutput][row] > threshold(logits) ? 1 : 0;
      }
      int best = 0;
      float largest = columns[firstOutput][row];
      for (int candidate = 1; candidate < outputs; candidate++) {
        float value = columns[firstOutput + candidate][row];
        if (value > largest) {
          best = candidate;
          largest = value;
        }
      }
      return best;
    }
  }

  /** One standardised output: the target's value is {@code mean + deviation * output}. */
  record Numeric(int firstOutput, double mean, double deviation) implements Head {

    @Override
    public int outputs() {
      return 1;
    }
  }
}
