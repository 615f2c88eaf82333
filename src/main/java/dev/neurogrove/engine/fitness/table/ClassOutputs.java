package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Head;

/**
 * Reads one target's outputs as a score for each label. Outputs are indexed by output and then by row.
 *
 * @param logits as in {@link Network#logits}
 */
public record ClassOutputs(Head.Classes head, boolean logits) {
  /** As a prediction shows them: probabilities from logits, and else the raw outputs. */
  public float[] scores(float[][] outputs, int row) {
    float[] scores = new float[head.classes()];
    if (head.outputs() == 1) {
      // A single output speaks for the second label. The softmax of (0, x) is the logistic of x.
      scores[1] = outputs[head.firstOutput()][row];
      scores[0] = logits ? 0 : 1 - scores[1];
    } else {
      for (int label = 0; label < scores.length; label++) {
        scores[label] = outputs[head.firstOutput() + label][row];
      }
    }
    return logits ? softmax(scores) : scores;
  }

  /**
   * What a threshold cuts, and what ranks the rows for a label. A raw output means something only beside the row's
   * others, so raw outputs are shifted alike until they add up to 1.
   */
  public float[] probabilities(float[][] outputs, int row) {
    float[] scores = scores(outputs, row);
    if (!logits && head.outputs() > 1) {
      double sum = 0;
      for (float score : scores) {
        sum += score;
      }
      for (int label = 0; label < scores.length; label++) {
        scores[label] = (float) (scores[label] - sum / scores.length + 1.0 / scores.length);
      }
    }
    return scores;
  }

  /** Works in place. */
  private static float[] softmax(float[] logOdds) {
    double largest = Double.NEGATIVE_INFINITY;
    for (float value : logOdds) {
      largest = Math.max(largest, value);
    }
    double[] odds = new double[logOdds.length];
    double total = 0;
    for (int label = 0; label < odds.length; label++) {
      odds[label] = StrictMath.exp(logOdds[label] - largest);
      total += odds[label];
    }
    for (int label = 0; label < odds.length; label++) {
      logOdds[label] = (float) (odds[label] / total);
    }
    return logOdds;
  }
}
