package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.reading.Cells;
import dev.neurogrove.datasets.reading.MissingMarkers;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.platform.web.ApiException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Codes one request's rows, each by itself or, for a forecast whose rows name no lag, as one series. */
final class RequestCoder {

  private static final int BLOCK_CELLS = 1 << 18;

  private final Preprocessing preprocessing;
  private final Consumer<Patterns> blocks;
  /** Null where each row stands by itself. */
  private final @Nullable Series series;
  private final Map<String, List<String>> categoriesByName = new LinkedHashMap<>();
  private final Map<String, String> unitsOfNumbers = new HashMap<>();
  private final @Nullable String time;
  private final int blockRows;
  private final List<CellReader> readers = new ArrayList<>();
  private final Set<String> farOut = new LinkedHashSet<>();
  private int rows;

  /** @param offered the names of the request's columns */
  RequestCoder(Preprocessing preprocessing, Labels offered, Consumer<Patterns> blocks) {
    this.preprocessing = preprocessing;
    this.blocks = blocks;
    List<Input> inputs = preprocessing.inputs();
    boolean asSeries = inputs.stream().noneMatch(input -> offered.indexOf(input.key()) >= 0)
        && inputs.stream().anyMatch(input -> offered.indexOf(input.column()) >= 0);
    series = asSeries ? preprocessing.series() : null;
    for (Input input : inputs) {
      if (input instanceof Input.Numeric) {
        unitsOfNumbers.put(nameOf(input), preprocessing.source().units().getOrDefault(input.column(), ""));
      }
      categoriesByName.merge(nameOf(input), input.categories(),
          (some, more) -> Stream.concat(some.stream(), more.stream()).distinct().toList());
    }
    time = series != null && series.time() != null && offered.indexOf(series.time()) >= 0 ? series.time() : null;
    blockRows = Math.clamp(BLOCK_CELLS / Math.max(1, preprocessing.inputNames().size()), 64, 4096);
  }

  private String nameOf(Input input) {
    return series == null ? input.key() : input.column();
  }

  /** The columns that each row must have, in the order of {@link #add}. */
  List<String> names() {
    return Stream.concat(categoriesByName.keySet().stream(), Stream.ofNullable(time)).toList();
  }

  boolean isNumber(String name) {
    return unitsOfNumbers.containsKey(name);
  }

  /** Comes before the first row, with what the request shows of its decimal mark. */
  void begin(@Nullable Boolean provenComma, boolean pointIsUsual) {
    MissingMarkers markers = new MissingMarkers(preprocessing.source().missing());
    categoriesByName.forEach((name, categories) -> readers.add(isNumber(name)
        ? new CellReader.Numbers(name, markers, unitsOfNumbers.getOrDefault(name, ""), provenComma,
            preprocessing.source().decimalComma(), pointIsUsual)
        : new CellReader.Categories(name, markers, categories)));
    if (time != null) {
      readers.add(new CellReader.Times(time, markers, Objects.requireNonNull(series).dayFirst()));
    }
  }

  void add(int column, @Nullable Object cell) throws CellReader.BadCell {
    readers.get(column).add(cell);
  }

  void add(int column, Cells line, int cell) throws CellReader.BadCell {
    readers.get(column).add(line, cell);
  }

  void endRow() {
    if (++rows == blockRows && series == null) {
      codeRows();
    }
  }

  /** Codes what is left, and returns the warnings. */
  List<String> finish() {
    List<String> warnings = new ArrayList<>();
    if (series == null) {
      codeRows();
    } else {
      warnings.add(codeSeries(series));
    }
    readers.forEach(reader -> reader.warning().ifPresent(warnings::add));
    farOut.forEach(name -> warnings.add("Column " + Texts.quote(name) + " has values that lie over 1,000 times as far "
        + "out as the training rows' do. They count as lying that far."));
    return warnings;
  }

  private void codeRows() {
    code(take(Function.identity()), IntStream.range(0, rows).toArray());
    rows = 0;
  }

  private String codeSeries(Series over) {
    Timeline timeline = time == null
        ? Timeline.inFileOrder(rows)
        : Timeline.of(over.step(), readers.removeLast().take().toArray()).orElseThrow(() -> offStep(over.step()));
    int history = preprocessing.inputs().stream().mapToInt(Input::stepsBack).max().orElse(0);
    int[] origins = IntStream.range(history, Math.max(history, timeline.rowAt().length))
        .filter(slot -> timeline.rowAt()[slot] >= 0).toArray();
    if (origins.length == 0) {
      throw ApiException.invalid("rows", "a forecast needs a series of at least " + Texts.count(history + 1L, "step")
          + ", or rows that name each lag, such as " + Texts.quote(preprocessing.inputs().getFirst().key()) + ".");
    }
    Map<String, Column> columns = take(timeline::carryForward);
    for (int from = 0; from < origins.length; from += blockRows) {
      code(columns, Arrays.copyOfRange(origins, from, Math.min(origins.length, from + blockRows)));
    }
    return "The rows were read as one series. There is a forecast from each of the latest "
        + Texts.count(origins.length, "row") + ", earliest first, for " + Texts.count(over.horizon(), "step")
        + " after that row.";
  }

  private ApiException offStep(Step step) {
    return ApiException.invalid("rows", "the times in " + Texts.quote(String.valueOf(time)) + " repeat, or do not keep "
        + "to the model's step (" + step.describe() + "). Leave the column out to take each row as one step.");
  }

  private Map<String, Column> take(Function<Column, Column> arrange) {
    Map<String, Column> columns = new LinkedHashMap<>();
    readers.forEach(reader -> columns.put(reader.name, arrange.apply(reader.take())));
    return columns;
  }

  private void code(Map<String, Column> columns, int[] chosen) {
    if (chosen.length == 0) {
      return;
    }
    List<float[]> inputs = new ArrayList<>();
    for (Input input : preprocessing.inputs()) {
      Collections.addAll(inputs, Coder.code(input, Objects.requireNonNull(columns.get(nameOf(input))), chosen,
          series == null ? 0 : input.stepsBack()));
      if (input instanceof Input.Numeric && reachesLimit(inputs.getLast())) {
        farOut.add(nameOf(input));
      }
    }
    blocks.accept(new Patterns(chosen.length, inputs.toArray(float[][]::new), new float[0][]));
  }

  private static boolean reachesLimit(float[] coded) {
    for (float value : coded) {
      if (Math.abs(value) == Input.Numeric.LIMIT) {
        return true;
      }
    }
    return false;
  }
}
