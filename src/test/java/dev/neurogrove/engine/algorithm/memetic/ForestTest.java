package dev.neurogrove.engine.algorithm.memetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.data.Folds;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.parallel.Workers;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForestTest {

  private static final Head TWO_CLASSES = new Head.Classes(0, 1);

  @ParameterizedTest
  @EnumSource
  void predictsUnseenRowsOfEveryKindOfTarget(Samples sample) {
    MemeticRun run = run("effort: 0.1", sample.rows(1000, 6), sample.training().heads());
    Patterns unseen = sample.rows(500, 7);

    Performance performance = run.performance(Forest.outputs(Forest.of(run.folds(), run).trees(), unseen, run), unseen);

    assertThat(run.error(performance)).isLessThan(0.15);
    assertThat(performance.loss()).isLessThan(run.baseline() / 4);
  }

  /** The teachers are linear, and the class is whether an input lies in a band. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void sitsInTheCommitteeWhereItKnowsMoreUnlessItIsLeftOut(boolean leftOut) {
    Patterns rows = band(200);
    MemeticRun run =
        run("effort: 0.01, nodeFunctions: ['identityPlusBias'], without: " + (leftOut ? "['forest']" : "[]"),
            rows, List.of(TWO_CLASSES));
    Folds folds = run.folds();
    Forest forest = Forest.of(folds, run);

    Committee committee = Committee.of(new Teachers(run, folds).first(forest), forest, folds, run);

    assertThat(committee.forestVotes() == 0).isEqualTo(leftOut);
    assertThat(committee.performance().wrong() > 0.2).isEqualTo(leftOut);
    assertThat(run.performance(committee.outputs(rows, run), rows).wrong() > 0.2).isEqualTo(leftOut);
  }

  @Test
  void placesItsSteepestRampsAtTheThresholds() {
    MemeticRun run = run("effort: 0.1", band(2000), List.of(TWO_CLASSES));

    List<Ramp> steep = Forest.of(run.folds(), run).fewRamps().stream().filter(ramp -> ramp.weight() > 20).toList();

    assertThat(steep).anyMatch(ramp -> ramp.bias() < 0).anyMatch(ramp -> ramp.bias() > 0).allSatisfy(ramp -> {
      assertThat(ramp.input()).isZero();
      assertThat(Math.abs(ramp.bias() / ramp.weight())).isCloseTo(0.5f, within(0.1f));
    });
  }

  /** Each second category is of the second class, so no order of the inputs would tell them apart with few cuts. */
  @Test
  void takesTheInputsOfACategoryAsOneFeature() {
    Patterns rows = new Patterns(1200, new float[60][1200], new float[1][1200]);
    for (int row = 0; row < rows.rows(); row++) {
      rows.inputs()[row % 60][row] = 1;
      rows.targets()[0][row] = row % 2;
    }
    MemeticRun run = run("effort: 0.002", rows, List.of(TWO_CLASSES));

    assertThat(run.features()).hasSize(1);
    assertThat(run.performance(Forest.outputs(Forest.of(run.folds(), run).trees(), rows, run), rows).wrong()).isZero();
  }

  @Test
  void rowsThatCannotBeToldApartGiveTheLogOddsOfTheirClassesByWeight() {
    Patterns alike = new Patterns(4, new float[2][4], new float[][]{{1, 0, 1, 0}})
        .withWeights(new float[]{1.5f, 0.5f, 1.5f, 0.5f});
    MemeticRun run = run("", alike, List.of(TWO_CLASSES));

    assertThat(Forest.outputs(Forest.of(run.folds(), run).trees(), alike, run)[0][0]).isCloseTo((float) Math.log(3),
        within(0.05f));
  }

  private static Patterns band(int count) {
    Patterns rows = Samples.NUMBER.rows(count, 1);
    for (int row = 0; row < rows.rows(); row++) {
      rows.targets()[0][row] = Math.abs(rows.inputs()[0][row]) < 0.5 ? 1 : 0;
    }
    return rows;
  }

  private static MemeticRun run(String settings, Patterns rows, List<Head> heads) {
    return MemeticRun.of(Searches.arm(MemeticArm.class, settings),
        new TrainingData(rows, rows.select(new int[0]), heads),
        1, Workers.CALLER);
  }
}
