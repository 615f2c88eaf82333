package dev.neurogrove.models.graph;

import static dev.neurogrove.models.graph.Routine.Role.GUARD;
import static dev.neurogrove.models.graph.Value.constant;
import static dev.neurogrove.models.graph.ValueType.DOUBLE;
import static dev.neurogrove.models.graph.ValueType.SINGLE;

import dev.neurogrove.datasets.reading.MissingMarkers;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** From a row's raw cells to the network's inputs. */
final class Codings {

  /** A coded number that is off by less than this is as good as a float can hold it. */
  private static final double NEGLIGIBLE = 1e-6;

  private static final Routine NUMBER = Routine.of("number", GUARD,
      "A missing number counts as the fill, and one far outside the training rows is held within bounds.",
      List.of("x", "fill", "low", "high"), x -> filled(x).within(x.get(2), x.get(3)), Codings::filled);

  private final Preprocessing preprocessing;
  private final List<String> used;
  private final Map<String, RawInput> columns = new LinkedHashMap<>();
  private final Map<String, Value> cells = new HashMap<>();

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

  private RawInput describe(Input input) {
    RawInput.Kind kind = switch (input) {
      case Input.Numeric _ -> RawInput.Kind.NUMBER;
      case Input.Binary _,Input.OneHot _ -> RawInput.Kind.CATEGORY;
      default -> throw new UnsupportedOperationException(input.key());
    };
    return new RawInput(input.key(), kind, input.categories(), preprocessing.source().rule(input.column()),
        input instanceof Input.Numeric number ? number.fill() : null);
  }

  private List<Value> code(Input input, Value cell) {
    return switch (input) {
      case Input.Numeric number -> List.of(scaled(number, cell));
      case Input.Binary _ -> List.of(cell.is(1).as(SINGLE).plus(-1, cell.is(0).as(SINGLE)));
      case Input.OneHot oneHot -> oneHot(cell, oneHot.categories().size());
      default -> throw new UnsupportedOperationException(input.key());
    };
  }

  private static List<Value> oneHot(Value index, int count) {
    return IntStream.range(0, count).mapToObj(index::is).toList();
  }

  /** The limit on the coded number stands here as bounds on the raw one, so that a formula can fold the scaling in. */
  private static Value scaled(Input.Numeric input, Value x) {
    if (input.factor() == 0) {
      return constant(0);
    }
    double center = input.center();
    double reach = Input.Numeric.LIMIT / Math.abs(input.factor());
    Value held = NUMBER.of(x, constant(input.fill()), constant(center - reach), constant(center + reach));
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
