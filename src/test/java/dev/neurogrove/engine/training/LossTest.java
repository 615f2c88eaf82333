package dev.neurogrove.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Specimens;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The losses' values and both derivatives, against plain formulas in double precision. */
class LossTest {

  /** One target of three classes, and one of two with a single output. */
  private static final Loss CROSS_ENTROPY = new CrossEntropy(List.of(new Head.Classes(0, 3), new Head.Classes(3, 1)));
  private static final int OUTPUTS = 4;

  @ParameterizedTest
  @ValueSource(ints = {1, 17, 256, 300})
  void crossEntropyAndItsGradientMatchTheFormula(int rows) {
    RandomStream random = RandomStream.of(rows);
    Network network = network(Wiring.layered(2, 3, OUTPUTS), random);
    Patterns patterns = softLabelled(rows, random);
    Gradient gradient = new Gradient(network, patterns, CROSS_ENTROPY, Workers.CALLER);
    float[] slopes = new float[network.parameters().length];

    gradient.compute(network.parameters(), slopes);

    double expected = crossEntropy(ForwardPass.outputs(network, patterns), patterns);
    assertThat(gradient.value(network.parameters())).isCloseTo(expected, withinPercentage(1e-3));
    for (int i = 0; i < slopes.length; i++) {
      double rise = crossEntropy(ForwardPass.outputs(nudged(network, i, 0.01f), patterns), patterns)
          - crossEntropy(ForwardPass.outputs(nudged(network, i, -0.01f), patterns), patterns);
      assertThat((double) slopes[i]).isCloseTo(rise / 0.02, within(3e-4 * rows));
    }
  }

  @Test
  void extremeLogOddsGiveProbabilitiesAndAFiniteLoss() {
    float[][] outputs = {{500, -500}, {-500, -500}, {0, -500}, {-300, 300}};
    Patterns patterns = new Patterns(2, new float[0][], new float[][]{{0, 1}, {1, 0}, {0, 0}, {1, 1}});

    float[][] shares = CROSS_ENTROPY.predictions(outputs);

    assertThat(shares[0]).containsExactly(new float[]{1, 1 / 3f}, within(1e-6f));
    assertThat(shares[3]).containsExactly(new float[]{0, 1}, within(1e-6f));
    assertThat(CROSS_ENTROPY.total(outputs, patterns)).isCloseTo(1000 + 300 + Math.log(3), within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY})
  void anOutputThatIsNotFiniteShowsInTheLoss(float broken) {
    for (int output = 0; output < OUTPUTS; output++) {
      float[][] outputs = new float[OUTPUTS][1];
      outputs[output][0] = broken;
      Patterns patterns = new Patterns(1, new float[0][], new float[][]{{0}, {1}, {0}, {1}});

      assertThat(Double.isFinite(CROSS_ENTROPY.total(outputs, patterns))).isFalse();
    }
  }

  /** Where the network predicts its own targets, the Gauss-Newton matrix is the true second derivative. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theCurvatureIsTheGradientsDerivative(boolean classes) {
    Loss loss = classes ? CROSS_ENTROPY : Loss.SQUARED;
    RandomStream random = RandomStream.of(3);
    Network network = network(Wiring.of(2, OUTPUTS, new int[]{0, 1}, new int[]{0, 2}, new int[]{2, 3}, new int[]{1, 3},
        new int[]{3}, new int[]{0, 2}), random);
    Patterns inputs = softLabelled(270, random);
    Patterns patterns = inputs.withTargets(loss.predictions(ForwardPass.outputs(network, inputs)));
    int count = network.parameters().length;
    float[][] matrix = new float[count][count];

    new Curvature(network, Objective.of(patterns, loss, network.wiring(), 0), 270, Workers.CALLER)
        .compute(network.parameters(), matrix);

    Gradient gradient = new Gradient(network, patterns, loss, Workers.CALLER);
    float[] above = new float[count];
    float[] below = new float[count];
    for (int i = 0; i < count; i++) {
      gradient.compute(nudged(network, i, 0.01f).parameters(), above);
      gradient.compute(nudged(network, i, -0.01f).parameters(), below);
      for (int j = 0; j <= i; j++) {
        assertThat(matrix[i][j]).as("%d, %d", i, j).isCloseTo((above[j] - below[j]) / 0.02f, within(0.25f));
      }
    }
  }

  private static Network network(Wiring wiring, RandomStream random) {
    return Specimens.network(wiring, new WeightFunction[]{WeightFunction.INNER_PRODUCT},
        new NodeFunction[]{NodeFunction.TANH, NodeFunction.SINE, NodeFunction.GAUSSIAN}, random);
  }

  private static Network nudged(Network network, int parameter, float by) {
    float[] parameters = network.parameters().clone();
    parameters[parameter] += by;
    return network.withParameters(parameters);
  }

  private static Patterns softLabelled(int rows, RandomStream random) {
    Patterns patterns = Specimens.patterns(rows, 2, OUTPUTS, random);
    float[][] targets = patterns.targets();
    for (int row = 0; row < rows; row++) {
      targets[0][row] /= 2;
      targets[1][row] /= 2;
      targets[2][row] = 1 - targets[0][row] - targets[1][row];
    }
    return patterns;
  }

  private static double crossEntropy(float[][] outputs, Patterns patterns) {
    float[][] targets = patterns.targets();
    double sum = 0;
    for (int row = 0; row < patterns.rows(); row++) {
      double all = Math.exp(outputs[0][row]) + Math.exp(outputs[1][row]) + Math.exp(outputs[2][row]);
      for (int label = 0; label < 3; label++) {
        sum -= targets[label][row] * Math.log(Math.exp(outputs[label][row]) / all);
      }
      double second = 1 / (1 + Math.exp(-outputs[3][row]));
      sum -= targets[3][row] * Math.log(second) + (1 - targets[3][row]) * Math.log(1 - second);
    }
    return sum;
  }
}
