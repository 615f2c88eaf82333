package dev.neurogrove.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.algorithm.common.RandomNetworks;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RowWeightsTest {

  @ParameterizedTest
  @EnumSource(Samples.class)
  void aWeightOfThreeCountsAsThreeCopies(Samples samples) {
    TrainingData data = samples.training();
    Patterns plain = samples.rows(301, 5);
    float[] weights = new float[plain.rows()];
    IntStream.range(0, weights.length).forEach(row -> weights[row] = 1 + row * row % 3 * 2);
    Patterns weighted = plain.withWeights(weights);
    Patterns copied = plain.select(
        IntStream.range(0, weights.length).flatMap(row -> IntStream.generate(() -> row).limit((int) weights[row]))
            .toArray());
    Wiring wiring = Layers.of(data, List.of(3)).wiring();
    NodeFunction[] functions = new NodeFunction[wiring.neurons()];
    Arrays.fill(functions, NodeFunction.IDENTITY_PLUS_BIAS);
    Arrays.fill(functions, 0, wiring.hiddenNeurons(), NodeFunction.LOGISTIC);
    Network network = RandomNetworks.uniform(wiring, functions, 1, RandomStream.of(1));
    Loss loss = data.classification() ? new CrossEntropy(data.heads()) : Loss.SQUARED;

    double expected = loss.total(ForwardPass.outputs(network, copied), copied);
    assertThat(loss.total(ForwardPass.outputs(network, weighted), weighted)).isCloseTo(expected,
        within(1e-4 * expected));
    assertThat(new Gradient(network, weighted, loss, Workers.CALLER).value(network.parameters()))
        .isCloseTo(expected, within(1e-4 * expected));
    // A step of Levenberg-Marquardt takes the gradient and the curvature.
    assertThat(stepped(network, weighted, loss)).containsExactly(stepped(network, copied, loss), within(2e-3f));
  }

  private static float[] stepped(Network network, Patterns rows, Loss loss) {
    Trainer trainer = new LevenbergMarquardt(0.3f, rows.rows());
    return trainer.train(trainer.start(network), Objective.of(rows, loss, network.wiring(), 0), 1, Workers.CALLER)
        .network().parameters();
  }
}
