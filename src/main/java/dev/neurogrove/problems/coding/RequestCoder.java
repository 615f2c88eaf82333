package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.reading.values.BadCell;
import dev.neurogrove.datasets.reading.values.Cells;
import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.problems.coding.RequestColumns.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Codes one request's rows, each by itself or, for a forecast whose rows name no lag, as series. */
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
  private final RequestColumns columns;
  /** The keys of the inputs whose cells are read. */
  private final Set<String> read = new HashSet<>();
  private final int blockRows;
  private final RangeWatch ranges = new RangeWatch();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final List<List<@Nullable Object>> kept = new ArrayList<>();
  private long keptBytes;
  private int rows;

  /** @param offered the names of the request's columns */
  RequestCoder(Preprocessing preprocessing, RowRequest request, Labels offered, Consumer<CodedRows> blocks) {
    this.preprocessing = preprocessing;
    this.request = request;
    this.blocks = blocks;
    List<Input> inputs = preprocessing.inputs();
    // A table may have a column of its own that is named like a lag.
    Set<String> ofTable = Set.copyOf(preprocessing.source().columns());
    boolean asSeries =
        inputs.stream().map(Input::key).noneMatch(key -> offered.indexOf(key) >= 0 && !ofTable.contains(key))
            && inputs.stream().anyMatch(input -> offered.indexOf(input.column()) >= 0);
    series = asSeries ? preprocessing.series() : null;
    columns = new RequestColumns(preprocessing);
    List<Input> sent = inputs.stream().filter(input -> isRead(input, offered.indexOf(nameOf(input)) >= 0)).toList();
    sent.forEach(input -> read.add(input.key()));
    sent.stream().collect(Collectors.groupingBy(this::nameOf, LinkedHashMap::new, Collectors.toList()))
        .forEach(columns::addInput);
    targets().stream()
        .collect(Collectors.toMap(this::nameOf, target -> target, (first, _) -> first, LinkedHashMap::new))
        .forEach(columns::addTarget);
    Stream.ofNullable(request.weights()).forEach(columns::addWeights);
    if (series != null) {
      columns.addSeries(series, offered);
    }
    blockRows =
        Math.clamp(BLOCK_CELLS / (preprocessing.inputNames().size() + Head.outputs(preprocessing.heads())), 64, 4096);
  }

  private boolean isRead(Input input, boolean offered) {
    if (!request.inputs().contains(input.key())) {
      // The naive forecasts that a score is set against need the target's past, even if the network does not.
      return offered && targets().stream().anyMatch(target -> target.column().equals(input.column()));
    }
    if (input.readsTime() && input.lag() != null && !offered) {
      warnings.add("The rows have no column " + Texts.quote(nameOf(input)) + ", so the forecasts lack the calendar and "
          + "are less accurate.");
      return false;
    }
    return true;
  }

  private String nameOf(Input input) {
    return series == null ? input.key() : input.column();
  }

  private String nameOf(Target target) {
    return series == null ? target.key() : target.column();
  }

  /** The columns that each row must have, in the order of {@link #add}. */
  List<String> names() {
    return columns.names();
  }

  private List<Target> targets() {
    return request.labelled() ? preprocessing.targets() : List.of();
  }

  boolean isNumber(String name) {
    return columns.isNumber(name);
  }

  /** Comes before the first row, with what the request shows of its decimal mark. */
  void begin(CellRule.@Nullable DecimalMark proven, boolean pointIsUsual) {
    columns.begin(proven, pointIsUsual);
  }

  void add(int column, @Nullable Object cell) throws BadCell {
    columns.readers().get(column).add(cell);
  }

  void add(int column, Cells line, int cell) throws BadCell {
    columns.readers().get(column).add(line, cell);
  }

  /** Takes the row's cells that are to be kept. */
  void endRow(List<@Nullable Object> cells) {
    if (!cells.isEmpty()) {
      kept.add(cells);
      keptBytes += cells.stream().mapToLong(cell -> 100 + (cell instanceof String text ? 2L * text.length() : 0)).sum();
    }
    rows++;
    if (series != null) {
      request.holding().accept(keptBytes + (long) SERIES_CELL_BYTES * rows * (columns.readers().size() + 1));
    } else if (rows == blockRows || keptBytes > BLOCK_KEPT_BYTES) {
      codeRows();
    }
  }

  /** Codes what is left, and returns the warnings. */
  List<String> finish() {
    if (series != null) {
      codeSeries(series);
    } else if (rows > 0) {
      codeRows();
    }
    // Whoever asked for the targets says what becomes of rows that lack them.
    columns.readers(Role.INPUT).forEach(reader -> reader.warning().ifPresent(warnings::add));
    warnings.addAll(ranges.warnings());
    return List.copyOf(warnings);
  }

  private void codeRows() {
    int[] all = IntStream.range(0, rows).toArray();
    Map<String, Column> cells = columns.take(Role.INPUT);
    Patterns patterns = code(rows, column -> lag -> {
      Column known = cells.get(Input.key(column, preprocessing.series() == null ? null : lag));
      return known == null ? ColumnView.missing(all.length) : ColumnView.of(known, all);
    });
    blocks.accept(new CodedRows(patterns, List.copyOf(kept), List.copyOf(columns.take(Role.TARGET).values()),
        columns.take(Role.WEIGHT).get(request.weights()), List.of()));
    kept.clear();
    keptBytes = 0;
    rows = 0;
  }

  private void codeSeries(Series over) {
    Map<String, Column> cells = columns.take(Role.INPUT);
    SentSeries sent = new SentSeries(preprocessing, over, rows, List.copyOf(columns.take(Role.TIME).values()),
        List.copyOf(columns.take(Role.GROUP).values()), cells.values());
    Timeline timeline = sent.timeline();
    cells.replaceAll((_, column) -> timeline.carryForward(column));
    Map<String, Column> outcomes = columns.take(Role.TARGET);
    Column weights = columns.take(Role.WEIGHT).get(request.weights());
    for (int from = 0; from < sent.origins().length; from += blockRows) {
      int[] slots = Arrays.copyOfRange(sent.origins(), from, Math.min(sent.origins().length, from + blockRows));
      Patterns patterns = code(slots.length, column -> {
        Column known = cells.get(column);
        return known == null ? _ -> ColumnView.missing(slots.length) : Lagged.ofSeries(known, slots, timeline);
      });
      blocks.accept(new CodedRows(patterns,
          kept.isEmpty() ? List.of() : IntStream.of(slots).mapToObj(slot -> kept.get(timeline.rowAt()[slot])).toList(),
          targets().stream().map(target -> later(Objects.requireNonNull(outcomes.get(target.column())), slots,
              over.horizonOf(target), timeline)).toList(),
          weights == null ? null : later(weights, slots, over.horizon(), timeline), sent.stamps(slots)));
    }
    warnings.add(sent.describe());
  }

  /** The cells so many steps after the slots; missing where no row is there. */
  private static Column later(Column column, int[] slots, int steps, Timeline timeline) {
    return column.with(IntStream.of(slots).map(slot -> timeline.rowAfter(slot, steps))
        .mapToDouble(row -> row < 0 ? Double.NaN : column.get(row)).toArray());
  }

  private Patterns code(int count, Function<String, Lagged> cellsOfColumn) {
    List<float[]> inputs = new ArrayList<>();
    float[] unused = new float[count];
    for (Input input : preprocessing.inputs()) {
      if (!read.containsAll(input.keys())) {
        inputs.addAll(Collections.nCopies(input.codedNames().size(), unused));
        continue;
      }
      Lagged cells = cellsOfColumn.apply(input.column());
      Collections.addAll(inputs, Coder.code(input, cells));
      // An anchored column is expected to leave its range.
      if (input instanceof Input.Numeric number && number.anchor() == null && request.inputs().contains(input.key())) {
        ranges.check(nameOf(input), number, cells.at(input.stepsBack() + 1));
      }
    }
    Series forecast = preprocessing.series();
    return new Patterns(count, inputs.toArray(float[][]::new), new float[0][], null,
        forecast == null ? null : forecast.history(preprocessing.targets(), cellsOfColumn));
  }
}
