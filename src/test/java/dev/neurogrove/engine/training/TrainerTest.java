package dev.neurogrove.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Reference;
import dev.neurogrove.engine.network.Specimens;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrainerTest {

  private static final int STEPS = 600;

  static Stream<Trainer> trainers() {
    return Stream.of(new Rprop(0.1f, 50), new Adam(0.05, 16, STEPS),
        new LevenbergMarquardt(LevenbergMarquardt.USUAL_DAMPING, 1000),
        new LevenbergMarquardt(LevenbergMarquardt.USUAL_DAMPING, 20));
  }

  @ParameterizedTest
  @MethodSource("trainers")
  void findsTheRidgeRegressionLine(Trainer trainer) {
    Patterns noise = Specimens.patterns(50, 1, 1, RandomStream.of(1));
    float[] x = noise.inputs()[0];
    float[] y = new float[50];
    double meanX = 0;
    double meanY = 0;
    for (int row = 0; row < 50; row++) {
      y[row] = 2 * x[row] + noise.targets()[0][row];
      meanX += x[row] / 50.0;
      meanY += y[row] / 50.0;
    }
    double covariance = 0;
    double variance = 0;
    for (int row = 0; row < 50; row++) {
      covariance += (x[row] - meanX) * (y[row] - meanY);
      variance += (x[row] - meanX) * (x[row] - meanX);
    }
    double slope = covariance / (variance + 10);
    Network line = Network.ofInnerProducts(Wiring.layered(1, 1), new float[2],
        new NodeFunction[]{NodeFunction.IDENTITY_PLUS_BIAS});
    Objective objective = Objective.of(noise.withTargets(new float[][]{y}), Loss.SQUARED, line.wiring(), 10);

    Network trained = trainer.train(trainer.start(line), objective, STEPS, Workers.CALLER).network();

    assertThat(Reference.parameters(trained)).containsExactly(new double[]{slope, meanY - slope * meanX}, within(5e-3));
  }

  @ParameterizedTest
  @MethodSource("trainers")
  void aPauseChangesNoBit(Trainer trainer) {
    RandomStream random = RandomStream.of(2);
    Network network = smallNetwork(random);
    Objective objective = Objective.of(Specimens.patterns(70, 2, 1, random), Loss.SQUARED, network.wiring(), 0.01);

    Trainer.State whole = trainer.train(trainer.start(network), objective, 15, Workers.CALLER);
    Trainer.State paused = trainer.train(trainer.train(trainer.start(network), objective, 7, Workers.CALLER), objective,
        8, Workers.CALLER);

    assertThat(paused.network().parameters()).containsExactly(whole.network().parameters())
        .isNotEqualTo(network.parameters());
  }

  @Test
  void levenbergMarquardtRecoversANetworkToTheLastDigits() {
    RandomStream random = RandomStream.of(5);
    Network truth = smallNetwork(random);
    Patterns inputs = Specimens.patterns(200, 2, 1, random);
    Patterns patterns = inputs.withTargets(ForwardPass.outputs(truth, inputs));
    float[] shaken = truth.parameters().clone();
    for (int i = 0; i < shaken.length; i++) {
      shaken[i] += random.nextFloat(-0.2f, 0.2f);
    }
    Trainer trainer = new LevenbergMarquardt(LevenbergMarquardt.USUAL_DAMPING, 200);

    Network trained = trainer.train(trainer.start(truth.withParameters(shaken)),
        Objective.of(patterns, Loss.SQUARED, truth.wiring(), 0), 60, Workers.CALLER).network();

    assertThat(ForwardPass.outputs(trained, patterns)[0]).containsExactly(patterns.targets()[0], within(1e-4f));
  }

  private static Network smallNetwork(RandomStream random) {
    return Specimens.network(Wiring.layered(2, 3, 1), new WeightFunction[]{WeightFunction.INNER_PRODUCT},
        new NodeFunction[]{NodeFunction.TANH}, random);
  }
}
