package dev.neurogrove.engine.algorithm.netgen;

import static dev.neurogrove.engine.fitness.Measures.BEST_COST;
import static dev.neurogrove.engine.fitness.Measures.VALIDATION_ERROR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.algorithm.Searches.Finished;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.parallel.Workers;
import org.junit.jupiter.api.Test;

class NetgenTest {

  private static final String SMALL = "hiddenLayers: [4], populationSize: 10, generations: 5, maxEpochs: 30";

  @Test
  void theResultIsTheFittestIndividualOfAnyGeneration() {
    Finished run = Searches.run(Searches.arm(NetgenArm.class, SMALL), Samples.NUMBER.data(), 1);

    double fitness = 0.99 / (1 + run.last().value(VALIDATION_ERROR)) + 0.01 / (1 + run.last().connections());
    assertThat(run.generations().stream().mapToDouble(each -> each.value(BEST_COST)).min().orElseThrow())
        .isCloseTo(1 - fitness, within(1e-12));
    assertThat(run.outcome().evaluations()).isEqualTo(6 * 10);
  }

  @Test
  void anIndividualThatPassesOnUnchangedIsNotTrainedAgain() {
    Netgen netgen = new Netgen(Searches.arm(NetgenArm.class, SMALL + ", crossoverRate: 0, mutationsPerChromosome: 0"),
        Searches.problem(Samples.NUMBER.training()).withGradients(), 1, Workers.CALLER);
    Netgen.State first = Searches.done(netgen.start());

    Netgen.State second = Searches.done(netgen.step(first, 1));

    assertThat(second.population()).hasSize(10).isSubsetOf(first.population());
    assertThat(second.best()).isSameAs(first.best());
  }

  @Test
  void finalEpochsTrainTheBestNetworkOnToThatManyInAll() {
    TrainingData data = Samples.NUMBER.training();
    Netgen netgen = new Netgen(Searches.arm(NetgenArm.class, SMALL + ", finalEpochs: 333"),
        Searches.problem(data).withGradients(), 1, Workers.CALLER);
    Netgen.State evolved = advance(netgen, Searches.done(netgen.start()), 5);
    Netgen.Trained best = evolved.best();

    Netgen.State last = advance(netgen, evolved, 25);

    assertThat(netgen.report(evolved).last()).isFalse();
    assertThat(netgen.report(last).last()).isTrue();
    assertThat(netgen.report(last).best().parameters()).containsExactly(
        best.rprop().train(best.training(), data.train(), 333 - best.epochs(), Workers.CALLER).network().parameters());
  }

  @Test
  void finalEpochsThatTheBestNetworkHasHadAlreadyChangeNothing() {
    Finished plain = Searches.run(Searches.arm(NetgenArm.class, SMALL), Samples.NUMBER.data(), 1);

    Finished longer = Searches.run(Searches.arm(NetgenArm.class, SMALL + ", finalEpochs: 1"), Samples.NUMBER.data(), 1);

    assertThat(longer.outcome().best().network().parameters())
        .containsExactly(plain.outcome().best().network().parameters());
  }

  private static Netgen.State advance(Netgen netgen, Netgen.State from, int to) {
    Netgen.State state = from;
    for (int generation = from.generation() + 1; generation <= to; generation++) {
      state = Searches.done(netgen.step(state, generation));
    }
    return state;
  }
}
