package dev.neurogrove.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.ContractArms;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.problems.table.Part;
import dev.neurogrove.problems.table.PreparedTable;
import dev.neurogrove.problems.table.Sample;
import dev.neurogrove.problems.table.TableSpec;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CodingTest extends ProblemCase {

  private static double correlation(float[] x, float[] y) {
    double meanX = IntStream.range(0, x.length).mapToDouble(i -> x[i]).average().orElseThrow();
    double meanY = IntStream.range(0, x.length).mapToDouble(i -> y[i]).average().orElseThrow();
    return IntStream.range(0, x.length).mapToDouble(i -> (x[i] - meanX) * (y[i] - meanY)).sum()
        / Math.sqrt(IntStream.range(0, x.length).mapToDouble(i -> Math.pow(x[i] - meanX, 2)).sum()
            * IntStream.range(0, x.length).mapToDouble(i -> Math.pow(y[i] - meanY, 2)).sum());
  }

  @ParameterizedTest
  @CsvSource({"600, 0, 0", "600, 2, 0.8", "3000, 2, 0.8"})
  void manyCategoriesTellAsMuchOfTrainingRowsAsOfNewOnes(int towns, double effect, double expected) {
    Random random = new Random(1);
    double[] effects = random.doubles(towns).map(_ -> effect * random.nextGaussian()).toArray();
    String table =
        table("town,y", 8 * towns, row -> "t" + row % towns + "," + (effects[row % towns] + random.nextGaussian()));
    PreparedTable prepared = problems.prepare(resolve(table, ""), 1, STANDARD);

    assertThat(prepared.preprocessing().inputNames()).containsExactly("town:effect");
    for (Patterns part : List.of(prepared.data().training().train(), prepared.data().test())) {
      assertThat(correlation(part.inputs()[0], part.targets()[0])).isCloseTo(expected, within(0.08));
    }
  }

  @Test
  void theCalendarIsThatOfThePredictedStep() {
    LocalDateTime start = LocalDateTime.of(2024, 1, 1, 0, 0);
    TableSpec resolved = resolve(table("when,n", 24 * 30, row -> start.plusHours(row) + "," + row * 7 % 11 + ".5"),
        "'lags': 1, 'horizon': 30");
    PreparedTable prepared = problems.prepare(resolved, 1, STANDARD);
    List<String> names = prepared.preprocessing().inputNames();
    int[] rows = problems.rows(resolved, 1).test();

    for (int i = 0; i < rows.length; i++) {
      LocalDateTime predicted = start.plusHours(rows[i]);
      float[][] inputs = prepared.data().test().inputs();
      assertThat(inputs[names.indexOf("when_lag1=Mon") + predicted.getDayOfWeek().ordinal()][i]).isEqualTo(1);
      assertThat((double) inputs[names.indexOf("when_lag1:day_cos1")][i])
          .isCloseTo(Math.cos(predicted.getHour() * Math.PI / 12), within(1e-5));
    }
  }

  @Test
  void noLagRunsIntoAnotherSeriesAndNoLearnedTargetIsTested() {
    TableSpec resolved = resolve(
        table("shop,item,day,n", 240, row -> "ab".charAt(row % 2) + "," + "uv".charAt(row / 2 % 2)
            + "," + LocalDate.of(2024, 1, 1).plusDays(row / 4) + "," + (1000 * (row % 4) + row / 4) + ".5"),
        "'lags': 3, 'horizon': [1, 5]");
    List<Sample.Example> learned = problems.sample(resolved, 1, Part.VALIDATION, 1000).items();
    List<Sample.Example> tested = problems.sample(resolved, 1, Part.TEST, 1000).items();

    assertThat(resolved.group().names()).containsExactly("shop", "item");
    assertThat(problems.sample(resolved, 1, Part.TRAIN, 1000).items()).isNotEmpty()
        .allMatch(each -> (Double) each.targets().get("n_h5") - (Double) each.inputs().get("n_lag3") == 7);
    assertThat((String) learned.getLast().times().get("n_h5")).isLessThan((String) tested.getFirst().time());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', value = {"Year,Month | 2019,Dec | 2019-12-01", "year,quarter | 2019,Q4 | 2019-10-01",
      "year,week | 2020,53 | 2020-12-28", "Jahr,Monat,Tag | 2020,2,29 | 2020-02-29",
      "hour,date | 7,2020-02-29 | 2020-02-29T07:00:00"})
  void aTimeIsMadeOfTheNamedColumns(String header, String cells, String expected) {
    String earlier = cells.replace("2019", "2018").replace("2020", "2016").replace("53", "20").replace(",2,", ",11,");
    String table =
        catalog.add(header + ",x,y\n" + cells + ",1.5,2.5\n" + earlier + ",2.5,1.5\n" + earlier + ",3.5,4.5\n").id();
    TableSpec resolved = resolve(table, "'time': ['" + header.replace(",", "', '") + "'], 'inputs': ['x'], "
        + "'split': {'train': 0.7, 'test': 0.3}");

    assertThat(problems.sample(resolved, 1, Part.TEST, 1).items().getFirst().time()).isEqualTo(expected);
  }

  /** The test rows lie far above all others, as the airline passengers' do. */
  @ParameterizedTest
  @MethodSource("dev.neurogrove.problems.WeightsTest#algorithms")
  void aTrendDefeatsNoAlgorithm(String algorithm) {
    Random random = new Random(1);
    double[] values = IntStream.range(0, 160).mapToDouble(month -> 100 * Math.exp(0.012 * month)
        * (1 + 0.2 * Math.sin(month * Math.PI / 6) + 0.01 * random.nextGaussian())).toArray();
    TableSpec resolved =
        resolve(table("month,n", values.length, row -> YearMonth.of(2000, 1).plusMonths(row) + "," + values[row]), "");
    double lastValue = Math.sqrt(Arrays.stream(problems.rows(resolved, 1).test())
        .mapToDouble(row -> Math.pow(values[row] - values[row - 1], 2)).average().orElseThrow());

    assertThat(resolved.detrend()).isTrue();
    assertThat(testScore(ContractArms.learner(algorithm), resolved, Measures.RMSE)).isLessThan(0.6 * lastValue);
  }
}
