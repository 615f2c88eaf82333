package dev.neurogrove.models.export.fixed;

import dev.neurogrove.models.export.fixed.Instruction.Kind;
import dev.neurogrove.models.export.fixed.Instruction.Operand;
import dev.neurogrove.models.export.fixed.Instruction.Term;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.RawInput;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Adds instructions, each with a new slot, and chooses their units, weights and shifts. */
final class Assembler {

  /** Values are at most 2^30 in size, so with such weights in all a sum stays within 2^62. */
  private static final double ALL_WEIGHTS = 0x1p32;
  private static final int LARGEST_SHIFT = 62;

  private final List<Instruction> instructions = new ArrayList<>();
  private final List<RawInput> rawInputs;
  private final int inputs;
  private final int firstFreeSlot;
  private final Precision precision;

  Assembler(ModelGraph graph, Precision precision) {
    rawInputs = graph.inputs();
    inputs = rawInputs.size();
    firstFreeSlot = 1 + graph.memory().size();
    this.precision = precision;
  }

  /** The power of two by which a number of this size has at most {@link Integers#ONE} units. */
  static double unitFor(double bound) {
    return Math.scalb(1.0, Math.getExponent(Math.nextDown(Math.max(bound, Float.MIN_NORMAL))) + 1 - Integers.ONE_BITS);
  }

  Operand slot(int slot) {
    return new Operand(inputs + slot, Operand.VALUE);
  }

  Combination constant(double number) {
    return Combination.of(slot(0), number / Integers.ONE, Math.abs(number));
  }

  /** The same number as a combination of one operand. */
  Combination single(Combination number) {
    return number.worth().size() == 1 ? number : fitted(Kind.SUM, terms(number), number.bound());
  }

  /** The slot that holds the number in the given unit. */
  int slotOf(Combination number, double unit) {
    boolean there = number.worth().size() == 1 && number.only().getValue() == unit
        && number.only().getKey().match() == Operand.VALUE && number.only().getKey().index() >= inputs;
    return (there ? number.only().getKey() : add(Kind.SUM, 0, terms(number), unit)).index() - inputs;
  }

  /** An instruction over weighted terms, in the finest unit that its result and its weights allow. */
  Combination fitted(Kind kind, List<Map.Entry<Operand, Double>> terms, double bound) {
    double unit = Math.max(unitFor(bound), unitFor(Integers.ONE / room(terms)));
    return Combination.of(add(kind, 0, terms, unit), unit, bound);
  }

  Operand add(Kind kind, int table, List<Map.Entry<Operand, Double>> terms, double unit) {
    int shift = Math.min(LARGEST_SHIFT, Math.getExponent(room(terms) * unit));
    if (shift < 0) {
      throw new NotFixable("it magnifies a value by more than its integers can hold");
    }
    List<Term> weighted = terms.stream()
        .map(term -> new Term(term.getKey(), (int) Math.rint(Math.scalb(term.getValue() / unit, shift)))).toList();
    return add(kind, table, shift, weighted);
  }

  /** A product or a quotient, whose operands keep their own units. */
  Combination pair(Kind kind, Combination first, Combination second, double bound) {
    Map.Entry<Operand, Double> a = single(first).only();
    Map.Entry<Operand, Double> b = single(second).only();
    double unit = kind == Kind.PRODUCT
        ? a.getValue() * b.getValue()
        : Math.scalb(a.getValue() / b.getValue(), -Integers.QUOTIENT_BITS);
    int shift = Math.clamp(Math.getExponent(unitFor(bound) / unit), 0, LARGEST_SHIFT);
    return Combination.of(add(kind, 0, shift, List.of(new Term(a.getKey(), 1), new Term(b.getKey(), 1))),
        Math.scalb(unit, shift), bound);
  }

  /** The number where the condition is positive, and else 0. */
  Combination gate(Combination number, Combination condition) {
    Map.Entry<Operand, Double> passed = single(number).only();
    Map.Entry<Operand, Double> test = single(condition).only();
    return Combination.of(add(Kind.GATE, 0, 0, List.of(new Term(passed.getKey(), 1),
        new Term(test.getKey(), (int) Math.signum(test.getValue())))), passed.getValue(), number.bound());
  }

  List<Map.Entry<Operand, Double>> terms(Combination number) {
    return List.copyOf((number.worth().isEmpty() ? constant(0) : number).worth().entrySet());
  }

  private Operand add(Kind kind, int table, int shift, List<Term> terms) {
    int slot = firstFreeSlot + instructions.size();
    instructions.add(new Instruction(kind, table, shift, slot, terms));
    return slot(slot);
  }

  /** The entry at a category's index. */
  Combination lookup(int table, int input, double unit, double bound) {
    return Combination.of(add(Kind.LOOKUP, table, 0, List.of(new Term(new Operand(input, Operand.VALUE), 1))), unit,
        bound);
  }

  /**
   * Taking whole periods off a date needs 32-bit weights, or its error would grow with later dates. Those instructions
   * come first, with what they depend on, so that all later weights can have 16 bits.
   */
  List<Instruction> calendarFirst() {
    BitSet early = new BitSet();
    for (Instruction instruction : instructions.reversed()) {
      if (early.get(inputs + instruction.slot())
          || instruction.terms().stream().anyMatch(term -> isDate(term.operand()))) {
        early.set(inputs + instruction.slot());
        instruction.terms().forEach(term -> early.set(term.operand().index()));
      }
    }
    return instructions.stream().sorted(Comparator.comparing(instruction -> !early.get(inputs + instruction.slot())))
        .toList();
  }

  private boolean isDate(Operand operand) {
    return operand.match() == Operand.VALUE && operand.index() < inputs
        && rawInputs.get(operand.index()).kind() == RawInput.Kind.DATE;
  }

  /** The most by which the terms' worths can be multiplied to become weights. */
  private double room(List<Map.Entry<Operand, Double>> terms) {
    var sizes = terms.stream().mapToDouble(term -> Math.abs(term.getValue())).summaryStatistics();
    boolean calendar = terms.stream().anyMatch(term -> isDate(term.getKey()));
    return Math.min((calendar ? Precision.FINE : precision).largestWeight / sizes.getMax(),
        ALL_WEIGHTS / sizes.getSum());
  }
}
