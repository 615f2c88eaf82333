package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.reading.Cells;
import dev.neurogrove.datasets.reading.MissingMarkers;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.platform.web.ApiException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Codes one request's rows, each by itself or, for a forecast whose rows name no lag, as one series. */
final class RequestCoder {

  private static final int BLOCK_CELLS = 1 << 18;
  private static final int BLOCK_KEPT_BYTES = 1 << 20;
  /** A series' cell stands in a list that doubles, in its copy, and in the column by time slot. */
  private static final int SERIES_CELL_BYTES = 40;

  private final Preprocessing preprocessing;
  private final RowRequest request;
  private final Consumer<CodedRows> blocks;
  /** Null where each row stands by itself. */
  private final @Nullable Series series;
  private final Map<String, List<String>> categoriesByName = new LinkedHashMap<>();
  private final Map<String, String> unitsOfNumbers = new HashMap<>();
  private final @Nullable String time;
  private final int blockRows;
  private final List<CellReader> readers = new ArrayList<>();
  private final RangeWatch ranges = new RangeWatch();
  private final List<List<@Nullable Object>> kept = new ArrayList<>();
  private long keptBytes;
  private int rows;

  /** @param offered the names of the request's columns */
  RequestCoder(Preprocessing preprocessing, RowRequest request, Labels offered, Consumer<CodedRows> blocks) {
    this.preprocessing = preprocessing;
    this.request = request;
    this.blocks = blocks;
    List<Input> inputs = preprocessing.inputs();
    boolean asSeries = inputs.stream().noneMatch(input -> offered.indexOf(input.key()) >= 0)
        && inputs.stream().anyMatch(input -> offered.indexOf(input.column()) >= 0);
    series = asSeries ? preprocessing.series() : null;
    for (Input input : inputs.stream().filter(input -> request.inputs().contains(input.key())).toList()) {
      if (input instanceof Input.Numeric) {
        unitsOfNumbers.put(nameOf(input), preprocessing.source().units().getOrDefault(input.column(), ""));
      }
      categoriesByName.merge(nameOf(input), input.categories(),
          (some, more) -> Stream.concat(some.stream(), more.stream()).distinct().toList());
    }
    Stream.concat(targets().stream().filter(Target.Numeric.class::isInstance).map(Target::column),
        Stream.ofNullable(request.weights()))
        .forEach(name -> unitsOfNumbers.put(name, preprocessing.source().units().getOrDefault(name, "")));
    time = series != null && series.time() != null && offered.indexOf(series.time()) >= 0 ? series.time() : null;
    blockRows =
        Math.clamp(BLOCK_CELLS / (preprocessing.inputNames().size() + Head.outputs(preprocessing.heads())), 64, 4096);
  }

  private String nameOf(Input input) {
    return series == null ? input.key() : input.column();
  }

  /** The columns that each row must have, in the order of {@link #add}. */
  List<String> names() {
    return Stream.of(categoriesByName.keySet().stream(), targets().stream().map(Target::column),
        Stream.ofNullable(request.weights()), Stream.ofNullable(time)).flatMap(Function.identity()).toList();
  }

  private List<Target> targets() {
    return request.labelled() ? preprocessing.targets() : List.of();
  }

  boolean isNumber(String name) {
    return unitsOfNumbers.containsKey(name);
  }

  /** Comes before the first row, with what the request shows of its decimal mark. */
  void begin(@Nullable Boolean provenComma, boolean pointIsUsual) {
    MissingMarkers markers = new MissingMarkers(preprocessing.source().missing());
    BiConsumer<String, List<String>> read = (name, categories) -> readers.add(isNumber(name) && categories.isEmpty()
        ? new CellReader.Numbers(name, markers, unitsOfNumbers.getOrDefault(name, ""), provenComma,
            preprocessing.source().decimalComma(), pointIsUsual)
        : new CellReader.Categories(name, markers, categories));
    categoriesByName.forEach(read);
    targets().forEach(target -> read.accept(target.column(),
        target instanceof Target.Classes classes ? classes.labels() : List.of()));
    Stream.ofNullable(request.weights()).forEach(name -> read.accept(name, List.of()));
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

  /** Takes the row's cells that are to be kept. */
  void endRow(List<@Nullable Object> cells) {
    if (!cells.isEmpty()) {
      kept.add(cells);
      keptBytes += cells.stream().mapToLong(cell -> 100 + (cell instanceof String text ? 2L * text.length() : 0)).sum();
    }
    rows++;
    if (series != null) {
      request.holding().accept(keptBytes + (long) SERIES_CELL_BYTES * rows * (readers.size() + 1));
    } else if (rows == blockRows || keptBytes > BLOCK_KEPT_BYTES) {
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
    // Whoever asked for the targets says what becomes of rows that lack them.
    readers.subList(0, categoriesByName.size()).forEach(reader -> reader.warning().ifPresent(warnings::add));
    warnings.addAll(ranges.warnings());
    return warnings;
  }

  private void codeRows() {
    int[] all = IntStream.range(0, rows).toArray();
    code(takeInputs(Function.identity()), all, all, takeOutcomes(), all);
    kept.clear();
    keptBytes = 0;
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
    Map<String, Column> columns = takeInputs(timeline::carryForward);
    List<Column> outcomes = takeOutcomes();
    int[] rowAt = timeline.rowAt();
    for (int from = 0; from < origins.length; from += blockRows) {
      int[] slots = Arrays.copyOfRange(origins, from, Math.min(origins.length, from + blockRows));
      code(columns, slots, IntStream.of(slots).map(slot -> rowAt[slot]).toArray(), outcomes, IntStream.of(slots)
          .map(slot -> slot + over.horizon() < rowAt.length ? rowAt[slot + over.horizon()] : -1).toArray());
    }
    return "The rows were read as one series. There is a forecast from each of the latest "
        + Texts.count(origins.length, "row") + ", earliest first, for " + Texts.count(over.horizon(), "step")
        + " after that row.";
  }

  private ApiException offStep(Step step) {
    return ApiException.invalid("rows", "the times in " + Texts.quote(String.valueOf(time)) + " repeat, or do not keep "
        + "to the model's step (" + step.describe() + "). Leave the column out to take each row as one step.");
  }

  private Map<String, Column> takeInputs(Function<Column, Column> arrange) {
    Map<String, Column> columns = new LinkedHashMap<>();
    readers.subList(0, categoriesByName.size())
        .forEach(reader -> columns.put(reader.name, arrange.apply(reader.take())));
    return columns;
  }

  /** The targets and then the weights, as far as they were asked for. */
  private List<Column> takeOutcomes() {
    return readers.subList(categoriesByName.size(), readers.size()).stream().map(CellReader::take).toList();
  }

  /**
   * @param chosen each prediction's place in the columns of inputs
   * @param ownRows the row that it is made from
   * @param outcomeRows the row that holds what it predicts, or -1 if none does
   */
  private void code(Map<String, Column> columns, int[] chosen, int[] ownRows, List<Column> outcomes,
      int[] outcomeRows) {
    if (chosen.length == 0) {
      return;
    }
    List<float[]> inputs = new ArrayList<>();
    float[] unused = new float[chosen.length];
    for (Input input : preprocessing.inputs()) {
      if (!request.inputs().contains(input.key())) {
        inputs.addAll(Collections.nCopies(input.codedNames().size(), unused));
        continue;
      }
      Column column = Objects.requireNonNull(columns.get(nameOf(input)));
      int back = series == null ? 0 : input.stepsBack();
      Collections.addAll(inputs, Coder.code(input, column, chosen, back));
      if (input instanceof Input.Numeric number) {
        ranges.check(nameOf(input), number, column, chosen, back);
      }
    }
    List<Column> known = outcomes.stream().map(column -> column
        .with(IntStream.of(outcomeRows).mapToDouble(row -> row < 0 ? Double.NaN : column.get(row)).toArray())).toList();
    blocks.accept(new CodedRows(new Patterns(chosen.length, inputs.toArray(float[][]::new), new float[0][]),
        kept.isEmpty() ? List.of() : IntStream.of(ownRows).mapToObj(kept::get).toList(),
        known.subList(0, targets().size()), request.weights() == null ? null : known.getLast()));
  }
}
