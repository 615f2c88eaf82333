package dev.neurogrove.engine.fitness.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The two things whose classes are scored: a network, and the rule that always names the commonest class. */
final class Classifiers {
  private Classifiers() {}

  static ClassTally.Classifier network(ClassOutputs reader, float[][] outputs, int rows) {
    return new ClassTally.Classifier() {
      // By label and then by row. They cost more than the labels do, so they wait until a measure asks.
      private float @Nullable [][] all;

      @Override
      public int label(int row) {
        return reader.head().winner(outputs, row, reader.logits());
      }

      @Override
      public float[] probabilities(int label) {
        if (all == null) {
          all = new float[reader.head().classes()][rows];
          for (int row = 0; row < rows; row++) {
            float[] own = reader.probabilities(outputs, row);
            for (int each = 0; each < own.length; each++) {
              all[each][row] = own[each];
            }
          }
        }
        return all[label];
      }

      @Override
      public double probability(int label, int row) {
        return probabilities(label)[row];
      }

      @Override
      public boolean calibrated() {
        return reader.logits();
      }

      @Override
      public boolean ranks() {
        return true;
      }
    };
  }

  /** Its probabilities are the labels' shares of the training rows. */
  static ClassTally.Classifier commonest(LearnedTarget target, int rows) {
    int commonest = target.commonest();
    return new ClassTally.Classifier() {
      @Override
      public int label(int row) {
        return commonest;
      }

      @Override
      public float[] probabilities(int label) {
        float[] alike = new float[rows];
        Arrays.fill(alike, (float) target.shares()[label]);
        return alike;
      }

      @Override
      public double probability(int label, int row) {
        return target.shares()[label];
      }

      @Override
      public boolean calibrated() {
        return true;
      }

      @Override
      public boolean ranks() {
        return false;
      }
    };
  }
}
