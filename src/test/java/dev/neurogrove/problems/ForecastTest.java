package dev.neurogrove.problems;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.problems.table.Findings;
import dev.neurogrove.problems.table.Part;
import dev.neurogrove.problems.table.SplitRows;
import dev.neurogrove.problems.table.TableSpec;
import dev.neurogrove.problems.table.Task;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForecastTest extends ProblemCase {

  private static final YearMonth START = YearMonth.of(2000, 1);
  private static final String ALL_FOR_TRAINING = ", 'split': {'train': 1}";

  private final String monthly = table("month,sales", 100, row -> START.plusMonths(row) + "," + (100 + row));

  /** Each training example in the file's units: its lags, then its target. */
  private List<List<Long>> examples(TableSpec resolved) {
    return problems.sample(resolved, 1, Part.TRAIN, 1000).items().stream()
        .map(example -> Stream.concat(example.inputs().values().stream(), example.targets().values().stream())
            .filter(Double.class::isInstance).map(cell -> Math.round((Double) cell)).toList())
        .toList();
  }

  @Test
  void aSeriesAloneIsAForecastInTimeOrder() {
    TableSpec resolved = resolve(monthly, "");
    SplitRows rows = problems.rows(resolved, 5);

    assertThat(resolved.task()).isEqualTo(Task.FORECAST);
    assertThat(resolved.time().names()).containsExactly("month");
    assertThat(resolved.findings().rows()).isEqualTo(new Findings.Rows(44, 22, 22, 0, 12));
    assertThat(rows.train()).isEqualTo(IntStream.range(12, 56).toArray());
    assertThat(rows.test()).isEqualTo(IntStream.range(78, 100).toArray());
  }

  @Test
  void lagOneIsTheLatestKnownStep() {
    assertThat(examples(resolve(monthly, "'lags': 2")).getFirst()).containsExactly(101L, 100L, 102L);
    assertThat(examples(resolve(monthly, "'lags': [7, 1], 'horizon': 10")).getFirst()).containsExactly(106L, 100L,
        116L);
    assertThat(resolve(monthly, "'lags': [0, 6]").lags().steps()).containsExactly(1, 7);
  }

  @Test
  void theFilesOrderDoesNotMatter() {
    String newestFirst = table("month,sales", 100, row -> START.plusMonths(99 - row) + "," + (199 - row));
    String years = table("year,sales", 100, row -> (1999 - row) + "," + (199 - row));

    assertThat(examples(resolve(newestFirst, ""))).isEqualTo(examples(resolve(monthly, "")))
        .isEqualTo(examples(resolve(newestFirst, "'ignore': ['month']"))).isEqualTo(examples(resolve(years, "")));
  }

  @Test
  void columnsThatCountTheStepsOrderTheRowsAndAreNotLagged() {
    String shuffled = table("year,sales", 100, row -> (1900 + row * 37 % 100) + "," + (100 + row * 37 % 100));
    String counted = table("month,t,sales", 100, row -> START.plusMonths(row) + "," + row + "," + (100 + row));

    assertThat(examples(resolve(shuffled, ""))).isEqualTo(examples(resolve(monthly, "")))
        .isEqualTo(examples(resolve(counted, "")));
  }

  @Test
  void aGapIsNeitherClosedUpNorFilledFromTheFuture() {
    String absent =
        table("day,n", 7, row -> "2024-01-0" + (row < 3 ? row + 1 : row + 2) + "," + (row < 3 ? row + 1 : row + 2));
    String empty = table("day,n", 8, row -> "2024-01-0" + (row + 1) + "," + (row == 3 ? "" : row + 1));

    for (String table : List.of(absent, empty)) {
      assertThat(examples(resolve(table, "'lags': 2" + ALL_FOR_TRAINING)))
          .containsExactly(List.of(2L, 1L, 3L), List.of(5L, 3L, 6L), List.of(6L, 5L, 7L), List.of(7L, 6L, 8L));
    }
  }

  @Test
  void otherColumnsAreKnownOnlyUpToLagOne() {
    String table = table("price,sales", 30, row -> (500 + row * 7 % 9) + "," + (100 + row));

    assertThat(examples(resolve(table, "'lags': 1")).getFirst()).containsExactly(500L, 100L, 101L);
  }

  @Test
  void theStepIsFound() {
    List<LocalDate> weekdays = LocalDate.of(2024, 1, 1).datesUntil(LocalDate.of(2024, 6, 1))
        .filter(day -> day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) <= 0).toList();

    assertThat(step(row -> START.plusMonths(3L * row).atEndOfMonth())).isEqualTo("3 months");
    assertThat(step(row -> START.atDay(3).plusWeeks(row))).isEqualTo("7 days");
    assertThat(step(row -> START.atDay(1).atStartOfDay().plusMinutes(15L * row))).isEqualTo("900 seconds");
    assertThat(step(weekdays::get)).isEqualTo("1 weekday");
    assertThat(step(row -> START.atDay(1).plusDays((long) row * row))).isEqualTo("1 row");
  }

  private String step(IntFunction<Object> time) {
    TableSpec resolved = resolve(table("when,n", 60, row -> time.apply(row) + ",." + row), "");
    return problems.prepare(resolved, 1, STANDARD).preprocessing().series().step().describe();
  }

  @Test
  void noHorizonOfALearnedExampleReachesIntoTheTestDataSet() {
    String later = table("month,sales", 30, row -> START.plusMonths(100 + row) + "," + (200 + row));
    TableSpec resolved = resolve(monthly, "'lags': 2, 'horizon': [1, 12], 'testDataset': '" + later + "'");

    assertThat(problems.sample(resolved, 1, Part.VALIDATION, 1000).items().getLast().targets())
        .containsEntry("sales_h12", 199.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sun_hours", "hours"})
  void anAmountOfHoursIsNoPartOfTheTime(String name) {
    String daily = table("date," + name + ",sales", 200,
        row -> LocalDate.of(2024, 1, 1).plusDays(row) + "," + row * 7 % 13 + "," + (100 + row * 5 % 17));

    assertThat(resolve(daily, "'horizon': 1").time().names()).containsExactly("date");
  }

  @Test
  void testRowsDoNotShowTheSeason() {
    Random random = new Random(1);
    String seasonalLater = table("month,sales", 600,
        row -> START.plusMonths(row) + "," + (random.nextGaussian() + (row > 100 && row % 12 == 0 ? 50 : 0)));

    assertThat(resolve(seasonalLater, "").lags().steps()).contains(13);
    assertThat(resolve(seasonalLater, "'split': {'folds': 5}").lags().steps()).doesNotContain(13);
  }

  @Test
  void anIdTellsSeriesApartUnlessItWouldOnlyFillOneWithGaps() {
    Random random = new Random(1);
    Function<IntUnaryOperator, List<String>> groupWith = id -> resolve(table("day,place_id,sales", 300,
        row -> LocalDate.of(2020, 1, 1).plusDays(row) + "," + id.applyAsInt(row) + "," + random.nextGaussian()),
        "'horizon': 1").group().names();

    assertThat(groupWith.apply(_ -> random.nextInt(3))).isEmpty();
    assertThat(groupWith.apply(row -> row / 100)).containsExactly("place_id");
    assertThat(groupWith.apply(row -> row % 3)).containsExactly("place_id");
  }

  @ParameterizedTest
  @ValueSource(strings = {"month_number", "MonthNum", "Month of Year"})
  void aUnitMayHaveWordsAfterIt(String name) {
    String sales =
        table("year," + name + ",sales", 100, row -> (2000 + row / 12) + "," + (1 + row % 12) + "," + row * 37 % 101);

    assertThat(resolve(sales, "'horizon': 1").time().names()).containsExactly("year", name);
  }

  @Test
  void noWeeksAreMissingBetweenTheCodesOfTwoYears() {
    String coded = table("week,sales", 156, row -> (202201 + row / 52 * 100 + row % 52) + "," + (100 + row));

    assertThat(examples(resolve(coded, "'time': 'week', 'lags': 2" + ALL_FOR_TRAINING))).hasSize(154)
        .contains(List.of(151L, 150L, 152L));
  }

  @Test
  void refusals() {
    String twoShops = table("month,sales", 40, row -> START.plusMonths(row / 2) + ",." + row);

    assertRefused(monthly, "'lags': 100", "lags", "longer than the series, which has 100 steps");
    assertRefused(monthly, "'lags': [2147483647, 0]", "lags", "longer than the series");
    assertRefused(monthly, "'horizon': 95", "horizon", "longer than the series");
    assertRefused(monthly, "'lags': []", "lags", "must be");
    assertRefused(monthly, "'lags': [-1]", "lags", "must be");
    assertRefused(monthly, "'split': {'method': 'random'}", "split.method", "know the future");
    assertRefused(twoShops, "", "time", "several series");
    assertThat(resolve(twoShops, "'time': ''").task()).isEqualTo(Task.FORECAST);
  }
}
