package dev.neurogrove.models.graph;
import static dev.neurogrove.models.graph.Routine.Role.GUARD;
import static dev.neurogrove.models.graph.Value.constant;
import static dev.neurogrove.models.graph.ValueType.DOUBLE;
import static dev.neurogrove.models.graph.ValueType.SINGLE;

import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.problems.coding.Anchor;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** From a row's raw cells to the network's inputs. */
final class Codings {

  /** A coded number that is off by less than this is as good as a float can hold it. */
  private static final double NEGLIGIBLE = 1e-6;

  private static final Routine NUMBER = Routine.of("number", GUARD,
      "A missing number counts as the fill, and one far outside the training rows is held within bounds.",
      List.of("x", "fill", "low", "high"), x -> filled(x).within(x.get(2), x.get(3)), Codings::filled);

  private static final Routine BOUNDED = Routine.of("bounded", GUARD,
      "A number far outside the training rows is held within bounds.", List.of("x", "low", "high"),
      x -> x.getFirst().within(x.get(1), x.get(2)), List::getFirst);

  private final Preprocessing preprocessing;
  private final List<String> used;
  private final Map<String, RawInput> columns = new LinkedHashMap<>();
  private final Map<String, Value> cells = new HashMap<>();
  private final Map<List<?>, Value> scales = new HashMap<>();

  Codings(Preprocessing preprocessing, List<String> used) {
    this.preprocessing = preprocessing;
    this.used = used;
    preprocessing.inputs().forEach(input -> columns.putIfAbsent(input.key(), describe(input)));
    Routine unmarked = unmarked(new MissingMarkers(preprocessing.source().missing()).numbers());
    for (RawInput input : inputs()) {
      boolean category = input.kind() == RawInput.Kind.CATEGORY;
      Value cell = Value.leaf(category ? SINGLE : DOUBLE, new Operation.Read(cells.size()));
      boolean marked = input.kind() == RawInput.Kind.NUMBER && !unmarked.body().equals(unmarked.textbook());
      cells.put(input.name(), marked ? unmarked.of(cell) : cell);
    }
  }

  List<RawInput> columns() {
    return List.copyOf(columns.values());
  }

  List<RawInput> inputs() {
    return used.stream().map(key -> Objects.requireNonNull(columns.get(key))).toList();
  }

  /** A cell that no output depends on is missing. */
  Value cell(String key) {
    return cells.getOrDefault(key, constant(Double.NaN));
  }

  List<Value> codedInputs() {
    List<Value> coded = new ArrayList<>();
    for (Input input : preprocessing.inputs()) {
      List<Value> values = code(input, cell(input.key()));
      List<String> names = input.codedNames();
      for (int i = 0; i < values.size(); i++) {
        coded.add(values.get(i).as(SINGLE).captioned(names.get(i)));
      }
    }
    return coded;
  }

  /** Whether none of the cells is missing. */
  Value known(List<String> keys) {
    return Value.of(Primitive.KNOWN, keys.stream().map(this::cell).toList());
  }

  Value base(Anchor anchor, String column) {
    return Value.sum(lags(column, anchor.lags()), anchor.weights().stream().mapToDouble(weight -> weight).toArray(), 0);
  }

  /** The inputs and targets of one column share it. */
  Value scale(Anchor anchor, String column) {
    return scales.computeIfAbsent(List.of(column, anchor.scaleLags(), anchor.floor()), _ -> {
      List<Value> sizes = lags(column, anchor.scaleLags()).stream().map(x -> Value.of(Primitive.ABS, x)).toList();
      return Value.of(Primitive.MAXIMUM, Value.total(sizes, 1.0 / sizes.size()), constant(anchor.floor()));
    });
  }

  private List<Value> lags(String column, List<Integer> lags) {
    return lags.stream().map(lag -> cell(Input.key(column, lag))).toList();
  }

  private RawInput describe(Input input) {
    RawInput.Kind kind = switch (input) {
      case Input.Binary _,Input.OneHot _,Input.Lookup _ -> RawInput.Kind.CATEGORY;
      case Input.Numeric _,Input.Weekday _,Input.Cycle _,Input.Elapsed _ ->
        input.readsDates() ? RawInput.Kind.DATE : RawInput.Kind.NUMBER;
    };
    Input.Numeric plain = input instanceof Input.Numeric number && number.anchor() == null ? number : null;
    return new RawInput(input.key(), kind, input.categories(), preprocessing.source().rule(input.column()),
        plain == null ? null : plain.fill(),
        plain == null
            ? List.of()
            : Stream.concat(Stream.ofNullable(plain.min()), Stream.ofNullable(plain.max())).toList());
  }

  private List<Value> code(Input input, Value cell) {
    return switch (input) {
      case Input.Numeric number -> List.of(number.factor() == 0 ? constant(0) : scaled(number, held(number, cell)));
      case Input.Binary _ -> List.of(cell.is(1).as(SINGLE).plus(-1, cell.is(0).as(SINGLE)));
      case Input.OneHot oneHot -> oneHot(cell, oneHot.categories().size());
      case Input.Lookup lookup -> IntStream.range(0, lookup.width()).mapToObj(part -> Value.of(
          new Operation.Lookup(lookup.values().stream().mapToDouble(row -> row.get(part)).toArray()), cell)).toList();
      case Input.Weekday weekday -> oneHot(TimeCodings.weekday(weekday, cell), 7);
      case Input.Cycle cycle -> TimeCodings.cycle(cycle, cell);
      case Input.Elapsed elapsed -> List.of(TimeCodings.elapsed(elapsed, cell));
    };
  }

  private static List<Value> oneHot(Value index, int count) {
    return IntStream.range(0, count).mapToObj(index::is).toList();
  }

  /** The limit on the coded number stands here as bounds on the raw one, so that a formula can fold the scaling in. */
  private Value held(Input.Numeric input, Value x) {
    double reach = Input.Numeric.LIMIT / Math.abs(input.factor());
    Value low = constant(input.center() - reach);
    Value high = constant(input.center() + reach);
    Anchor anchor = input.anchor();
    if (anchor == null) {
      return NUMBER.of(x, constant(input.fill()), low, high);
    }
    Value relative = x.plus(-1, base(anchor, input.column())).over(scale(anchor, input.column()));
    return known(input.keys()).select(BOUNDED.of(relative, low, high), constant(input.fill()));
  }

  private static Value scaled(Input.Numeric input, Value held) {
    double center = input.center();
    // A float cannot hold the center of a column such as a serial number, so what it loses is taken off afterwards.
    double lost = center - (float) center;
    return Double.isFinite(lost) && Math.abs(lost * input.factor()) > NEGLIGIBLE
        ? held.plus(lost - center).line(input.factor(), -lost * input.factor())
        : held.plus(-center).times(input.factor());
  }

  private static Value filled(List<Value> x) {
    return Value.of(Primitive.KNOWN, x.getFirst()).select(x.getFirst(), x.get(1));
  }

  private static Routine unmarked(double[] markers) {
    return Routine.ofOne("unmarked", GUARD, "These numbers mark a missing cell in the training file.", u -> {
      Value value = u;
      for (double marker : markers) {
        value = u.is(marker).select(constant(Double.NaN), value);
      }
      return value;
    }, u -> u);
  }
}
