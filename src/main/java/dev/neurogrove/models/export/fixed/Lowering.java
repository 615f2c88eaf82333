package dev.neurogrove.models.export.fixed;

import dev.neurogrove.models.export.fixed.Instruction.Kind;
import dev.neurogrove.models.export.fixed.Instruction.Operand;
import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.Interpreter;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.Operation;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.RawInput;
import dev.neurogrove.models.graph.Routine;
import dev.neurogrove.models.graph.Schedule;
import dev.neurogrove.models.graph.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;

/** Turns a graph's values into instructions. A truth becomes a number that is positive where it holds. */
final class Lowering {

  /** So that an answer 16 times as large as any seen still fits. */
  private static final double LARGEST_ANSWER = Integers.LIMIT / 16.0;

  private static final int FEW_UNITS = Integers.ONE / 8;

  private final ModelGraph graph;
  private final Ranges ranges;
  private final Precision precision;
  private final Assembler assembler;
  private final Map<Value, Combination> lowered = new HashMap<>();
  private final Map<Value, Integer> indexes = new HashMap<>();
  private final List<CurveTable> curves = new ArrayList<>();
  private final List<List<Integer>> lookups = new ArrayList<>();

  private Lowering(ModelGraph graph, Ranges ranges, Precision precision) {
    this.graph = graph;
    this.ranges = ranges;
    this.precision = precision;
    assembler = new Assembler(graph, precision);
  }

  static FixedProgram of(ModelGraph graph, Ranges ranges, Precision precision) {
    Lowering lowering = new Lowering(graph, ranges, precision);
    Schedule schedule = Schedule.of(ranges.results());
    for (Value value : schedule.values()) {
      Combination number = lowering.lower(value).within(ranges.of(value));
      // A long sum that is used again is worked out once.
      boolean stored = number.worth().size() > 2 && schedule.shared().contains(value);
      lowering.lowered.put(value, stored ? lowering.assembler.single(number) : number);
    }
    List<FixedProgram.Output> outputs = lowering.outputs();
    List<Integer> memory = ranges.memory().stream()
        .map(value -> lowering.assembler.slotOf(lowering.of(value), lowering.memoryUnit(value))).toList();
    List<Instruction> instructions = lowering.assembler.calendarFirst();
    return SlotSharing.of(new FixedProgram(ranges.inputs(), instructions, lowering.curves, lowering.lookups, outputs,
        memory, 1 + memory.size() + instructions.size(), precision));
  }

  private List<FixedProgram.Output> outputs() {
    List<FixedProgram.Output> outputs = new ArrayList<>();
    for (Decoded answer : graph.answers()) {
      List<Value> own = ranges.results().subList(outputs.size(), outputs.size() + answer.outputs().size());
      double largest = own.stream().mapToDouble(ranges::of).max().orElseThrow();
      double factor = answer instanceof Decoded.Label
          ? 1 / Assembler.unitFor(Math.max(1, largest))
          : InputScale.powerOfTenWithin(LARGEST_ANSWER / largest);
      for (Value value : own) {
        int known = isOrMissing(value) ? assembler.slotOf(of(value.operand(0)), 1) : 0;
        outputs.add(new FixedProgram.Output(assembler.slotOf(of(value), 1 / factor), known, factor));
      }
    }
    return outputs;
  }

  /** An answer that there is none of where a cell is missing. */
  private static boolean isOrMissing(Value value) {
    return value.operation() == Primitive.SELECT && value.operand(2).isConstant()
        && Double.isNaN(value.operand(2).number());
  }

  private double memoryUnit(Value remembered) {
    return Assembler.unitFor(Math.max(1, ranges.of(remembered)));
  }

  private Combination of(Value value) {
    return Objects.requireNonNull(lowered.get(value));
  }

  private Combination lower(Value value) {
    List<Combination> x = value.operands().stream().map(this::of).toList();
    return switch (value.operation()) {
      case Operation.Constant(double number) -> assembler.constant(Double.isNaN(number) ? 0 : number);
      case Operation.Read(int input) -> read(input);
      case Operation.Recall(int slot) ->
        Combination.of(assembler.slot(1 + slot), memoryUnit(ranges.memory().get(slot)), 0);
      case Operation.Sum(double[] weights, double constant) ->
        Combination.sum(x, weights).plus(constant, assembler.constant(1));
      case Operation.Lookup(double[] table) -> lookup(table, indexOf(value.operand(0)));
      case Operation.Call(Routine routine) ->
        curve(routine.name(), new Interpreter(List.of(routine.textbook()))::resultOf, false, x.getFirst());
      case Primitive primitive -> primitive(primitive, value, x);
      case Operation.Parameter _ -> throw new IllegalArgumentException("a routine is a table here, or is inlined");
    };
  }

  /** A column such as a year varies by too few units to share 16-bit weights with others, so it is magnified first. */
  private Combination read(int input) {
    InputScale scale = ranges.inputs().get(input);
    Combination centered = Combination.of(new Operand(input, Operand.VALUE), 1 / scale.factor(), scale.farthest());
    if (graph.inputs().get(input).kind() == RawInput.Kind.NUMBER && scale.farthest() * scale.factor() < FEW_UNITS) {
      centered = assembler.fitted(Kind.SUM, assembler.terms(centered), scale.farthest());
    }
    return centered.plus(scale.center() / scale.factor(), assembler.constant(1));
  }

  private Combination primitive(Primitive primitive, Value value, List<Combination> x) {
    double bound = ranges.of(value);
    return switch (primitive) {
      case CONVERT -> value.operand(0).operation() == Primitive.EQUAL
          ? x.getFirst()
          : assembler.gate(assembler.constant(1), x.getFirst());
      case PRODUCT -> product(x, bound);
      case QUOTIENT -> assembler.pair(Kind.QUOTIENT, x.get(0), x.get(1), bound);
      case MINIMUM -> each(Kind.MINIMUM, x, bound);
      case MAXIMUM -> x.size() == 2 && value.operand(0).isConstant() && value.operand(0).number() == 0
          ? assembler.fitted(Kind.RECTIFIER, assembler.terms(x.get(1)), x.get(1).bound())
          : each(Kind.MAXIMUM, x, bound);
      case LENGTH -> each(Kind.LENGTH, x, bound);
      case ABS -> {
        Combination once = assembler.single(x.getFirst());
        yield each(Kind.MAXIMUM, List.of(once, once.times(-1)), bound);
      }
      // Outside a curve, an exponential is a softmax's, whose argument is never positive.
      case EXP -> curve("exp", u -> StrictMath.exp(-Math.abs(u)), false, x.getFirst());
      case SIN -> curve("sin", turns -> StrictMath.sin(2 * Math.PI * turns), true, x.getFirst().times(0.5 / Math.PI));
      case FLOOR -> {
        double unit = Math.scalb(1.0, -Integers.FLOOR_BITS);
        yield Combination.of(assembler.add(Kind.FLOOR, 0, assembler.terms(x.getFirst()), unit), unit, bound);
      }
      case LESS -> x.get(1).plus(-1, x.get(0));
      case EQUAL -> is(value.operand(0), (int) value.operand(1).number());
      case KNOWN -> value.operands().stream().filter(cell -> cell.operation() instanceof Operation.Read)
          .map(cell -> matching(indexOf(cell), Operand.MISSING))
          .reduce(assembler.constant(1), (known, missing) -> known.plus(-1, missing));
      case SELECT -> select(value, x);
    };
  }

  private Combination select(Value value, List<Combination> x) {
    // A missing cell reads as its center, which is its fill.
    boolean filling = value.operand(0).operation() == Primitive.KNOWN && value.operand(2).isConstant()
        && value.operand(1).operation() instanceof Operation.Read(int input)
        && ranges.inputs().get(input).center() == ranges.inputs().get(input).integerOf(value.operand(2).number());
    return filling || isOrMissing(value)
        ? x.get(1)
        : x.get(2).plus(1, assembler.gate(x.get(1).plus(-1, x.get(2)), x.get(0)));
  }

  private Combination product(List<Combination> factors, double bound) {
    Iterator<Combination> remaining = factors.iterator();
    Combination product = remaining.next();
    while (remaining.hasNext()) {
      Combination factor = remaining.next();
      product = assembler.pair(Kind.PRODUCT, product, factor,
          remaining.hasNext() ? product.bound() * factor.bound() : bound);
    }
    return product;
  }

  private Combination each(Kind kind, List<Combination> operands, double bound) {
    return assembler.fitted(kind, operands.stream().map(operand -> assembler.single(operand).only()).toList(), bound);
  }

  private Combination curve(String name, DoubleUnaryOperator function, boolean periodic, Combination argument) {
    if (curves.stream().noneMatch(table -> table.name().equals(name))) {
      curves.add(CurveTable.of(name, function, periodic, precision));
    }
    int index = curves.stream().map(CurveTable::name).toList().indexOf(name);
    return Combination.of(assembler.add(Kind.CURVE, index, assembler.terms(argument),
        Math.scalb(1.0, -Integers.ARGUMENT_BITS)), 1.0 / Integers.ONE, 1);
  }

  private Combination lookup(double[] table, int input) {
    double largest = Arrays.stream(table).map(Math::abs).max().orElse(0);
    double unit = Assembler.unitFor(largest);
    lookups
        .add(Arrays.stream(table).mapToObj(entry -> (int) Math.rint(entry / unit / precision.entryFactor())).toList());
    return assembler.lookup(lookups.size() - 1, input, unit, largest);
  }

  private Combination is(Value whole, int index) {
    return matching(indexOf(whole), Operand.FIRST_INDEX + index);
  }

  private static Combination matching(int index, int match) {
    return Combination.of(new Operand(index, match), 1.0 / Integers.ONE, 1);
  }

  /** Where a cell or a whole number stands as a plain integer. */
  private int indexOf(Value whole) {
    return indexes.computeIfAbsent(whole, _ -> whole.operation() instanceof Operation.Read(int input)
        ? input
        : assembler.slot(assembler.slotOf(of(whole), 1)).index());
  }
}
