package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Reading;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.evolution.RunFailure;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.problems.coding.Coder;
import dev.neurogrove.problems.coding.Fitting;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Series;
import dev.neurogrove.problems.coding.Source;
import dev.neurogrove.problems.coding.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the runs of one problem share, whatever their seed.
 *
 * @param targets the target columns, as categories where they are classes
 */
record Plan(Dataset dataset, TableSpec resolved, Roles roles, List<Column> targets, @Nullable Forecast forecast,
    Examples examples, Splitter splitter) {

  record Forecast(Timeline timeline, Window window) {}

  /** The network's inputs, if the training rows have every category. */
  static long inputs(Dataset dataset, Roles roles, @Nullable Forecast forecast) {
    long perLag = 0;
    for (int input : roles.inputs()) {
      ColumnProfile column = dataset.columns().get(input);
      int categories = column.type() == ColumnType.CATEGORY ? Objects.requireNonNull(column.distinct()) : 1;
      perLag += categories == 2 ? 1 : categories;
    }
    return perLag * (forecast == null ? 1 : forecast.window().lags().size());
  }

  ProblemShape shape(Encoding encoding) {
    int outputs = targets.stream()
        .mapToInt(target -> target.categorical() ? Fitting.outputs(target.labels().size(), encoding) : 1).sum();
    return ProblemShape.ofTable((int) inputs(dataset, roles, forecast), outputs,
        splitter.size(0), splitter.size(1), splitter.size(2));
  }

  SplitRows rows(long seed) {
    int[][] rows = rowsOf(splitter.draw(seed), examples.targetRows());
    return new SplitRows(rows[0], rows[1], rows[2]);
  }

  /** Goes column by column, so that a table larger than the catalog's cache is never in memory at once. */
  PreparedTable prepare(Catalog catalog, long seed, Encoding encoding) {
    int[][] parts = splitter.draw(seed);
    int[][] targetRows = rowsOf(parts, examples.targetRows());
    int[][] inputRows = forecast == null ? targetRows : rowsOf(parts, examples.inputRows());
    List<Input> inputs = new ArrayList<>();
    List<List<float[]>> codedInputs = perPart();
    for (int index : roles.inputs()) {
      Column column = inputColumn(catalog, index);
      for (Integer lag : forecast == null
          ? Collections.<@Nullable Integer>singletonList(null)
          : forecast.window().lags()) {
        Input input = Fitting.input(name(index), lag, column, inputRows[0], encoding.scaling());
        inputs.add(input);
        for (int part = 0; part < Splitter.PARTS; part++) {
          Collections.addAll(codedInputs.get(part), Coder.code(input, column, inputRows[part], input.stepsBack()));
        }
      }
    }
    if (codedInputs.getFirst().isEmpty()) {
      throw new RunFailure("No training row has a value in any input column. Give training a larger share.");
    }
    List<Target> fitted = new ArrayList<>();
    List<List<float[]>> codedTargets = perPart();
    for (int i = 0; i < targets.size(); i++) {
      fitted.add(Fitting.target(name(roles.targets().get(i)), targets.get(i), targetRows[0], encoding));
      for (int part = 0; part < Splitter.PARTS; part++) {
        Collections.addAll(codedTargets.get(part), Coder.code(fitted.getLast(), targets.get(i), targetRows[part]));
      }
    }
    Patterns[] patterns = new Patterns[Splitter.PARTS];
    for (int part = 0; part < Splitter.PARTS; part++) {
      patterns[part] = new Patterns(parts[part].length, codedInputs.get(part).toArray(float[][]::new),
          codedTargets.get(part).toArray(float[][]::new));
    }
    Preprocessing preprocessing = new Preprocessing(inputs, fitted, source(), series());
    TrainingData training = new TrainingData(patterns[0], patterns[1], preprocessing.heads(),
        Objects.requireNonNull(resolved.split()).method() == Split.Method.ORDERED);
    return new PreparedTable(new SplitData(training, patterns[2]), preprocessing, dataset.hash());
  }

  /** Indexed as the examples' input rows are. */
  Column inputColumn(Catalog catalog, int index) {
    Column stored = catalog.column(dataset, index);
    return forecast == null ? stored : forecast.timeline().carryForward(stored);
  }

  /** Roughly the memory that this holds on to. */
  long bytes() {
    return 16L * dataset.rows() + 500L * dataset.columns().size() + targets.stream().mapToLong(Column::bytes).sum();
  }

  private @Nullable Series series() {
    String dateOrder = dataset.reading().dateOrder();
    return forecast == null
        ? null
        : new Series(roles.time() < 0 ? null : name(roles.time()),
            dateOrder == null ? null : dateOrder.equals(Reading.DAY_FIRST), forecast.timeline().step(),
            forecast.window().horizon());
  }

  private Source source() {
    Map<String, String> units = new LinkedHashMap<>();
    for (int input : roles.inputs()) {
      ColumnProfile.Numbers numbers = dataset.columns().get(input).numbers();
      if (numbers != null && numbers.unit() != null) {
        units.put(name(input), numbers.unit());
      }
    }
    return new Source(dataset.columnNames(), dataset.reading().missing(),
        dataset.reading().decimal().equals(Reading.COMMA), units);
  }

  private String name(int column) {
    return dataset.columns().get(column).name();
  }

  private static List<List<float[]>> perPart() {
    return Stream.<List<float[]>>generate(ArrayList::new).limit(Splitter.PARTS).toList();
  }

  private static int[][] rowsOf(int[][] parts, int[] rows) {
    return new int[][]{Examples.select(rows, parts[0]), Examples.select(rows, parts[1]),
        Examples.select(rows, parts[2])};
  }
}
