package dev.neurogrove.engine.fitness.environment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.environments.Environment;
import dev.neurogrove.engine.environments.Environments;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Fitness;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnvironmentFitnessTest {
  private static final Environment PENDULUM = Environments.named("pendulum").orElseThrow();
  private static final Environment CART_POLE = Environments.named("cart-pole").orElseThrow();

  @Test
  void theLuckiestEvaluationDoesNotBecomeTheResult() {
    // Doing nothing is cheaper on average than braking, which comes to rest hanging down.
    Network idle = linear(3, 1, 0, 0, 0);
    Network braking = linear(3, 1, 0, 0, -8);
    Network holding = linear(3, 1, 0, -10, -20);
    EnvironmentFitness fitness = new EnvironmentFitness(PENDULUM, 1, true, 3, Workers.CALLER);
    Standing standing = null;
    double luckiest = Double.NEGATIVE_INFINITY;
    Network lucky = null;
    for (int generation = 0; generation < 60; generation++) {
      Network network = List.of(idle, braking, holding).get(generation % 3);
      Fitness.Evaluator evaluator = fitness.begin(generation, standing);
      double cost = evaluator.costs(Candidates.of(List.of(network)))[0].value();
      if (-cost > luckiest) {
        luckiest = -cost;
        lucky = network;
      }
      standing = evaluator.end(lucky, cost, cost);
    }
    assertThat(lucky).as("holds the pendulum if it starts near the top, and else brakes").isSameAs(holding);
    assertThat(standing.champion()).isSameAs(idle);
    assertThat(fitness.score(idle, standing).test().get(Measures.FITNESS))
        .isGreaterThan(fitness.score(holding, standing).test().get(Measures.FITNESS));
  }

  @Test
  void countsTheEvaluationsAndStepsThatChooseTheChampionButNotTheTests() {
    EnvironmentFitness fitness = new EnvironmentFitness(PENDULUM, 4, true, 1, Workers.CALLER);
    Standing standing = generation(fitness, null, linear(3, 1, 0, 0, 0), linear(3, 1, 1, 0, 0));
    assertThat(standing.evaluations()).isEqualTo(128 / 4);
    assertThat(fitness.totals(standing).get(Measures.STEPS)).isEqualTo((2 * 4 + 128) * 200);
    assertThat(fitness.totals(standing).fields()).containsEntry("solved", false).containsEntry("evaluationsToSolve",
        null);
  }

  @Test
  void aSolvedRunMayGoOnToASmallerController() {
    Network full = linear(4, 2, 0, 0, 0, 0, 0.3f, 1, 2, 3);
    Network small = Network.ofInnerProducts(Wiring.of(4, 2, new int[0], new int[]{0, 1, 2, 3}),
        new float[]{0.3f, 1, 2, 3, 0, 0}, full.nodeFunctions());
    Network tiny = Network.ofInnerProducts(Wiring.of(4, 2, new int[0], new int[]{2}), new float[]{1, 0, 0},
        full.nodeFunctions());
    EnvironmentFitness fitness = new EnvironmentFitness(CART_POLE, 16, false, 1, Workers.CALLER);
    Standing later = generation(fitness, generation(fitness, generation(fitness, null, full), small), tiny);
    Score totals = fitness.totals(later);
    assertThat(later.solved()).isFalse();
    assertThat(totals.fields()).containsEntry("solved", true).containsEntry("evaluationsToSolve", 1 + 128 / 16L);
    assertThat(fitness.front(List.of(tiny, full), later)).containsExactly(tiny, small);
  }

  @Test
  void aRunWhoseNetworksAllOverflowSaysSo() {
    Standing standing = generation(new EnvironmentFitness(PENDULUM, 1, true, 1, Workers.CALLER), null,
        linear(3, 1, Float.NaN, 0, 0));
    assertThat(standing.failure()).contains("overflowed");
  }

  private static Standing generation(Fitness fitness, Standing before, Network... networks) {
    Fitness.Evaluator evaluator = fitness.begin(0, before);
    double cost = evaluator.costs(Candidates.of(List.of(networks)))[0].value();
    return evaluator.end(networks[0], cost, cost);
  }

  private static Network linear(int inputs, int outputs, float... weights) {
    NodeFunction[] functions = new NodeFunction[outputs];
    Arrays.fill(functions, NodeFunction.IDENTITY_PLUS_BIAS);
    return Network.ofInnerProducts(Wiring.layered(inputs, outputs), Arrays.copyOf(weights, weights.length + outputs),
        functions);
  }
}
