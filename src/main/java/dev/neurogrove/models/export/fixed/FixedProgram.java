package dev.neurogrove.models.export.fixed;

import dev.neurogrove.models.export.fixed.Instruction.Kind;
import dev.neurogrove.models.export.fixed.Instruction.Operand;
import dev.neurogrove.models.export.fixed.Instruction.Term;
import java.util.Arrays;
import java.util.List;

/**
 * A model in integers. {@link #run} gives the same integers as the C that is printed from it.
 *
 * @param memory the slots that hold the next step's memory, which that step finds in the slots from 1 up
 */
public record FixedProgram(List<InputScale> inputs, List<Instruction> instructions, List<CurveTable> curves,
    List<List<Integer>> lookups, List<Output> outputs, List<Integer> memory, int slots, Precision precision) {

  /**
   * Where a score or a number ends up.
   *
   * @param knownSlot it is missing unless this slot is positive
   * @param factor the integer is the real output times this
   */
  public record Output(int slot, int knownSlot, double factor) {}

  /** Takes the state on to the next step. */
  public int[] run(int[] cells, int[] state) {
    int[] values = new int[slots];
    values[0] = Integers.ONE;
    System.arraycopy(state, 0, values, 1, state.length);
    for (Instruction instruction : instructions) {
      values[instruction.slot()] = finish(instruction, combine(instruction, cells, values));
    }
    Arrays.setAll(state, index -> values[memory.get(index)]);
    return outputs.stream()
        .mapToInt(output -> values[output.knownSlot()] > 0 ? values[output.slot()] : Integers.MISSING)
        .toArray();
  }

  private long combine(Instruction instruction, int[] cells, int[] values) {
    long total = 0;
    boolean first = true;
    for (Term term : instruction.terms()) {
      long p = (long) term.weight() * read(term.operand(), cells, values);
      total = first && instruction.kind() != Kind.LENGTH ? p : switch (instruction.kind()) {
        case MINIMUM -> Math.min(total, p);
        case MAXIMUM -> Math.max(total, p);
        case PRODUCT -> total * p;
        case QUOTIENT -> (total << Integers.QUOTIENT_BITS) / (p == 0 ? 1 : p);
        case GATE -> p > 0 ? total : 0;
        case LENGTH -> {
          long side = Integers.narrow(p, instruction.shift());
          yield Math.min(total + side * side, Integers.SQUARES_LIMIT);
        }
        case SUM, RECTIFIER, FLOOR, CURVE, LOOKUP -> total + p;
      };
      first = false;
    }
    return total;
  }

  private int finish(Instruction instruction, long total) {
    int y = Integers.narrow(total, instruction.shift());
    return switch (instruction.kind()) {
      case LENGTH -> (int) Integers.root(total);
      case RECTIFIER -> Math.max(0, y);
      case FLOOR -> y & -(1 << Integers.FLOOR_BITS);
      case CURVE -> curves.get(instruction.table()).at(y);
      case LOOKUP -> {
        List<Integer> entries = lookups.get(instruction.table());
        yield y > 0 && y <= entries.size() ? entries.get(y - 1) * precision.entryFactor() : 0;
      }
      case MINIMUM, MAXIMUM, PRODUCT, QUOTIENT, GATE, SUM -> y;
    };
  }

  private int read(Operand operand, int[] cells, int[] values) {
    boolean cell = operand.index() < cells.length;
    int x = cell ? cells[operand.index()] : values[operand.index() - cells.length];
    if (operand.match() != Operand.VALUE) {
      return x == (operand.match() == Operand.MISSING ? Integers.MISSING : operand.match() - Operand.FIRST_INDEX)
          ? Integers.ONE
          : 0;
    }
    return !cell ? x : x == Integers.MISSING ? 0 : Integers.narrow((long) x - inputs.get(operand.index()).center(), 0);
  }
}
