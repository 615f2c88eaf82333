package dev.neurogrove.engine.algorithm.mlp;

import static dev.neurogrove.engine.fitness.Measures.BEST_COST;
import static dev.neurogrove.engine.fitness.Measures.ERROR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.algorithm.Searches.Finished;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.training.Rprop;
import org.junit.jupiter.api.Test;

class MlpTest {

  private static final SplitData DATA = Samples.NUMBER.data();

  @Test
  void withoutValidationRowsTheResultHasHadExactlyTheEpochsAskedFor() {
    MlpArm arm = Searches.arm(MlpArm.class, "epochs: 25");
    SplitData data = withValidation(Samples.NUMBER.rows(0, 0));
    Network untrained = Searches
        .done(new Mlp(arm, Searches.problem(data.training()).withGradients(), 1, Workers.CALLER).start()).best();
    Rprop rprop = new Rprop(0.1f, 50);

    Finished run = Searches.run(arm, data, 1);

    assertThat(run.last().generation()).isEqualTo(3);
    assertThat(run.outcome().best().network().parameters()).containsExactly(
        rprop.train(rprop.start(untrained), data.training().train(), 25, Workers.CALLER).network().parameters());
  }

  @Test
  void theResultIsTheBlockBestOnTheValidationRows() {
    Patterns unrelated = new Patterns(30, Samples.NUMBER.rows(30, 5).inputs(), Samples.NUMBER.rows(30, 6).targets());

    Finished run = Searches.run(Searches.arm(MlpArm.class, "epochs: 100, epochsPerGeneration: 2"),
        withValidation(unrelated), 1);

    double lowest = run.generations().stream().skip(1).mapToDouble(each -> each.value(BEST_COST)).min().orElseThrow();
    assertThat(run.outcome().best().scores().validation().get(ERROR)).isEqualTo(lowest)
        .isLessThan(run.last().value(BEST_COST));
  }

  @Test
  void aMillionEpochsMakeAHundredGenerations() {
    assertThat(Searches.arm(MlpArm.class, "epochs: 1000000").lastGeneration(Samples.NUMBER.shape())).isEqualTo(100);
  }

  private static SplitData withValidation(Patterns validation) {
    return new SplitData(new TrainingData(DATA.training().train(), validation, DATA.training().heads()), DATA.test());
  }
}
