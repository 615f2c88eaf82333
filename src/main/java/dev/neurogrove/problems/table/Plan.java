package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.problems.coding.CategoryEffects;
import dev.neurogrove.problems.coding.Coder;
import dev.neurogrove.problems.coding.ColumnView;
import dev.neurogrove.problems.coding.Fitting;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Lagged;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Series;
import dev.neurogrove.problems.coding.Target;
import dev.neurogrove.problems.split.Groups;
import dev.neurogrove.problems.split.Splitter;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the runs of one problem share, whatever their seed.
 *
 * @param targets the target columns, as categories where they are classes
 * @param calendars by input column, the cycles that its times cover
 */
record Plan(ProblemData data, TableSpec resolved, Roles roles, List<Column> targets, @Nullable Forecast forecast,
    Map<Integer, List<Input>> calendars, Division division) {

  /** A base, a scale and two naive forecasts for each example and output, and a copy while a search begins. */
  private static final long HISTORY_BYTES = 48;

  /** The network's inputs, if the training rows have every category. */
  long inputs() {
    long inputs = 0;
    for (int input : roles.inputs()) {
      ColumnProfile column = data.profile(input);
      List<Input> calendar = calendars.get(input);
      if (calendar != null) {
        inputs += calendar.stream().mapToInt(each -> each.codedNames().size()).sum() + (forecast == null ? 1 : 0);
      } else if (codesByEffect(input)) {
        inputs += Math.min(CategoryEffects.MOST_INPUTS, outputs(new Encoding(Encoding.Scaling.STANDARD, true)));
      } else {
        int categories = column.type() == ColumnType.CATEGORY ? Objects.requireNonNull(column.distinct()) : 1;
        inputs += (categories == 2 ? 1L : categories) * lags(input).size();
      }
    }
    return inputs;
  }

  boolean codesByEffect(int input) {
    return forecast == null && data.hasManyCategories(input) && !resolved.fromFirstRelease();
  }

  /** A single null outside a forecast. A series' name and the calendar need only the latest step. */
  List<@Nullable Integer> lags(int input) {
    if (forecast == null || roles.group().contains(input) || calendars.containsKey(input)) {
      return Collections.<@Nullable Integer>singletonList(forecast == null ? null : 1);
    }
    return Collections.<@Nullable Integer>unmodifiableList(forecast.window().lags());
  }

  List<Integer> horizons() {
    return forecast == null ? List.of(0) : forecast.window().horizons();
  }

  private int outputs(Encoding encoding) {
    return horizons().size() * targets.stream()
        .mapToInt(target -> target.categorical() ? Fitting.outputs(target.labels().size(), encoding) : 1).sum();
  }

  ProblemShape shape(Encoding encoding) {
    Splitter splitter = division.splitter();
    ProblemShape shape = ProblemShape.ofTable((int) inputs(), outputs(encoding), splitter.size(0), splitter.size(1),
        splitter.size(2));
    long history = forecast == null ? 0 : HISTORY_BYTES * shape.outputs() * division.examples().count();
    return new ProblemShape(shape.inputs(), shape.outputs(), shape.rows(), shape.bytes() + history);
  }

  SplitRows rows(long seed) {
    int[][] rows = Arrays.stream(division.splitter().draw(seed)).map(part -> Arrays.stream(part)
        .map(example -> data.rowInItsDataset(division.examples().targetRows()[example])).toArray())
        .toArray(int[][]::new);
    return new SplitRows(rows[0], rows[1], rows[2]);
  }

  /** Indexed as the examples' input rows are. */
  Column inputColumn(int index) {
    Column stored = data.column(index);
    return forecast == null ? stored : forecast.timeline().carryForward(stored);
  }

  /** The column is one that {@link #inputColumn} gave. */
  Lagged cells(Column column, int[] examples) {
    int[] rows = Examples.select(division.examples().inputRows(), examples);
    return forecast == null ? Lagged.ofRows(column, rows) : Lagged.ofSeries(column, rows, forecast.timeline());
  }

  /** The horizon is one of {@link #horizons}. */
  int[] targetRows(int[] examples, int horizon) {
    return forecast == null
        ? Examples.select(division.examples().targetRows(), examples)
        : forecast.targetRows(Examples.select(division.examples().inputRows(), examples), horizon);
  }

  /** Some examples, coded as a model's predictions would be, with their targets and the weights of their rows. */
  Patterns code(int[] examples, Preprocessing coding) {
    List<String> names = data.dataset().columnNames();
    Map<String, Lagged> latest = new HashMap<>();
    // The inputs of one column follow each other, so only one column need be held.
    Function<String, Lagged> cellsOf = name -> {
      latest.keySet().retainAll(Set.of(name));
      return latest.computeIfAbsent(name, _ -> cells(inputColumn(names.indexOf(name)), examples));
    };
    float[][] inputs = coding.inputs().stream()
        .flatMap(input -> Stream.of(Coder.code(input, cellsOf.apply(input.column())))).toArray(float[][]::new);
    Series series = coding.series();
    float[][] coded = coding.targets().stream().flatMap(target -> {
      ColumnView values = ColumnView.of(targets.get(roles.targets().indexOf(names.indexOf(target.column()))),
          targetRows(examples, series == null ? 0 : series.horizonOf(target)));
      return Stream.of(target instanceof Target.Numeric number && number.anchor() != null
          ? new float[][]{Coder.code(number, values, cellsOf.apply(target.column()))}
          : Coder.code(target, values));
    }).toArray(float[][]::new);
    return new Patterns(examples.length, inputs, coded, weights(examples, examples),
        series == null ? null : series.history(coding.targets(), cellsOf), groups(examples));
  }

  /** Null where each stands alone, as a test data set's do. */
  int @Nullable [] groups(int[] examples) {
    Groups all = division.groups();
    return all == null || Arrays.stream(examples).anyMatch(example -> example >= all.of().length)
        ? null
        : all.select(examples).of();
  }

  /** Those of the column of weights, if there is one. They average 1 over {@code peers}. */
  float @Nullable [] weights(int[] examples, int[] peers) {
    int[] rows = division.examples().targetRows();
    return roles.weights() < 0
        ? null
        : RowWeights.of(data.column(roles.weights()), Examples.select(rows, examples), Examples.select(rows, peers));
  }

  /** At most so many of a part's examples, spread evenly over it. */
  static int[] thinned(int[] part, int most) {
    int count = Math.min(part.length, most);
    return IntStream.range(0, count).map(i -> part[(int) ((part.length - 1L) * i / Math.max(1, count - 1))]).toArray();
  }

  /** Roughly the memory that this holds on to. */
  long bytes() {
    long profiles = data.dataset().columns().stream()
        .mapToLong(column -> 500 + 80L * (column.counts() == null ? 0 : column.counts().size())).sum();
    return 32L * data.rows() + profiles + targets.stream().mapToLong(Column::bytes).sum();
  }
}
