package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.kernel.Errors;
import dev.neurogrove.engine.kernel.Softmax;
import dev.neurogrove.engine.kernel.Tile;
import java.util.List;

/** The loss of outputs that are log-odds, with one softmax for each target column. */
public record CrossEntropy(List<Head> heads) implements Loss {

  @Override
  public double value(Tile tile, int outputs, int targets, int scratch, int count) {
    double sum = 0;
    for (Head head : heads) {
      int first = head.firstOutput();
      sum += Softmax.crossEntropy(tile, outputs + first, targets + first, scratch + first, head.outputs());
    }
    return sum;
  }

  @Override
  public double weightedValue(Tile tile, int outputs, int targets, int scratch, int count, int weights) {
    double sum = 0;
    for (Head head : heads) {
      int first = head.firstOutput();
      sum += Softmax.weightedCrossEntropy(tile, outputs + first, targets + first, scratch + first, head.outputs(),
          weights);
    }
    return sum;
  }

  @Override
  public void derivatives(Tile tile, int outputs, int targets, int deltas, int count) {
    for (Head head : heads) {
      Softmax.probabilities(tile, outputs + head.firstOutput(), deltas + head.firstOutput(), head.outputs());
    }
    Errors.differences(tile, deltas, targets, deltas, count);
  }

  @Override
  public void curvatureRoot(Tile tile, int outputs, int deltas, int count, int which) {
    for (int output = 0; output < count; output++) {
      tile.fill(deltas + output, 0);
    }
    for (Head head : heads) {
      int first = head.firstOutput();
      if (which >= first && which < first + head.outputs()) {
        Softmax.probabilities(tile, outputs + first, deltas + first, head.outputs());
        Softmax.curvatureRoot(tile, deltas + first, head.outputs(), which - first);
      }
    }
  }
}
