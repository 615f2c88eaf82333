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

  @ParameterizedTest
  @EnumSource
  void predictsUnseenRowsOfEveryKindOfTarget(Samples sample) {
    MemeticRun run = MemeticRun.of(Searches.arm(MemeticArm.class, ""), sample.training(), 1, Workers.CALLER);
    Patterns unseen = sample.rows(500, 7);

    Performance performance = run.performance(Forest.outputs(sample.rows(1000, 6), unseen, run), unseen);

    assertThat(run.error(performance)).isLessThan(0.15);
    assertThat(performance.loss()).isLessThan(run.baseline() / 4);
  }

  /** The teachers are linear, and the class is whether an input lies in a band. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void sitsInTheCommitteeWhereItKnowsMoreUnlessItIsLeftOut(boolean leftOut) {
    Patterns rows = Samples.NUMBER.rows(200, 1);
    for (int row = 0; row < rows.rows(); row++) {
      rows.targets()[0][row] = Math.abs(rows.inputs()[0][row]) < 0.5 ? 1 : 0;
    }
    MemeticArm arm = Searches.arm(MemeticArm.class,
        "effort: 0.01, nodeFunctions: ['identityPlusBias'], without: " + (leftOut ? "['forest']" : "[]"));
    MemeticRun run =
        MemeticRun.of(arm, new TrainingData(rows, rows.select(new int[0]), List.of(new Head.Classes(0, 1))), 1,
            Workers.CALLER);
    Folds folds = run.folds();

    Committee committee = Committee.of(new Teachers(run, folds).first(), folds, run);

    assertThat(committee.forestVotes() == 0).isEqualTo(leftOut);
    assertThat(committee.performance().wrong() > 0.2).isEqualTo(leftOut);
    assertThat(run.performance(committee.outputs(rows, run), rows).wrong() > 0.2).isEqualTo(leftOut);
  }

  /** It looks for an interrupt once at each node. */
  @Test
  void growsNoLargerOnMoreRowsThanItsWorkPaysFor() {
    AtomicInteger nodes = new AtomicInteger();
    Workers counting = new Workers() {
      @Override
      public void forEach(int count, IntConsumer task) {
        CALLER.forEach(count, task);
      }

      @Override
      public void checkInterrupted() {
        nodes.incrementAndGet();
      }
    };
    MemeticRun run =
        MemeticRun.of(Searches.arm(MemeticArm.class, "effort: 0.02"), Samples.NUMBER.training(), 1, counting);
    Patterns asked = Samples.NUMBER.rows(20_000, 7);
    Forest.outputs(Samples.NUMBER.rows(5000, 6), asked, run);
    int onFewRows = nodes.getAndSet(0);

    Performance performance = run.performance(Forest.outputs(Samples.NUMBER.rows(50_000, 6), asked, run), asked);

    assertThat(nodes.get()).isCloseTo(onFewRows, withinPercentage(10));
    assertThat(run.error(performance)).isLessThan(0.15);
  }

  @Test
  void rowsThatCannotBeToldApartGiveTheLogOddsOfTheirClasses() {
    Patterns alike = new Patterns(4, new float[2][4], new float[][]{{1, 1, 1, 0}});
    MemeticRun run = MemeticRun.of(Searches.arm(MemeticArm.class, ""),
        new TrainingData(alike, alike, List.of(new Head.Classes(0, 1))), 1, Workers.CALLER);

    assertThat(Forest.outputs(alike, alike, run)[0][0]).isCloseTo((float) Math.log(3), within(0.05f));
  }
}
