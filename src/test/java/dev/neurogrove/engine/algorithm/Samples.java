package dev.neurogrove.engine.algorithm;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;

/** Small made-up problems with three inputs, already coded. */
public enum Samples {

  CLASSES(new Head.Classes(0, 3)),
  NUMBER(new Head.Numeric(0, 10, 2)),
  SEVERAL_CLASSES(new Head.Classes(0, 2), new Head.Classes(2, 3)),
  SEVERAL_NUMBERS(new Head.Numeric(0, 10, 2), new Head.Numeric(1, -1, 0.5));

  private static final int INPUTS = 3;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Head[] heads;

  Samples(Head... heads) {
    this.heads = heads;
  }

  public TrainingData training() {
    return new TrainingData(rows(75, 1), rows(37, 2), List.of(heads));
  }

  public SplitData data() {
    return new SplitData(training(), rows(38, 3));
  }

  public ProblemShape shape() {
    TrainingData data = training();
    return ProblemShape.ofTable(INPUTS, data.outputs(), 75, 37, 38);
  }

  public Patterns rows(int rows, long seed) {
    RandomStream random = RandomStream.of(seed);
    float[][] inputs = new float[INPUTS][rows];
    float[][] targets = new float[Head.outputs(List.of(heads))][rows];
    for (int row = 0; row < rows; row++) {
      for (float[] input : inputs) {
        input[row] = random.nextFloat(-1, 1);
      }
      for (int column = 0; column < heads.length; column++) {
        float signal = inputs[column][row] + inputs[1][row] * inputs[2][row] / 2;
        Head head = heads[column];
        if (head instanceof Head.Classes) {
          int label = Math.clamp((int) ((signal + 1) / 2 * head.outputs()), 0, head.outputs() - 1);
          targets[head.firstOutput() + label][row] = 1;
        } else {
          targets[head.firstOutput()][row] = 1.6f * signal;
        }
      }
    }
    return new Patterns(rows, inputs, targets);
  }
}
