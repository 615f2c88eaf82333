package dev.neurogrove.models.export.fixed;

import dev.neurogrove.models.export.fixed.Instruction.Operand;
import dev.neurogrove.models.export.fixed.Instruction.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Saves RAM by giving a value's slot to another once it has been read for the last time. */
final class SlotSharing {
  private SlotSharing() {}

  static FixedProgram of(FixedProgram program) {
    int inputs = program.inputs().size();
    int[] lastRead = lastReads(program);
    int[] shared = IntStream.range(0, program.slots()).toArray();
    BitSet taken = new BitSet();
    taken.set(0, 1 + program.memory().size());
    int slots = taken.length();
    List<Instruction> instructions = new ArrayList<>();
    for (Instruction instruction : program.instructions()) {
      List<Term> terms = new ArrayList<>();
      for (Term term : instruction.terms()) {
        int slot = term.operand().index() - inputs;
        terms
            .add(slot < 0 ? term : new Term(new Operand(inputs + shared[slot], term.operand().match()), term.weight()));
        if (slot >= 0 && lastRead[slot] == instructions.size()) {
          taken.clear(shared[slot]);
        }
      }
      int free = taken.nextClearBit(0);
      taken.set(free);
      slots = Math.max(slots, free + 1);
      shared[instruction.slot()] = free;
      instructions.add(new Instruction(instruction.kind(), instruction.table(), instruction.shift(), free, terms));
    }
    return new FixedProgram(program.inputs(), instructions, program.curves(), program.lookups(),
        program.outputs().stream()
            .map(output -> new FixedProgram.Output(shared[output.slot()], shared[output.knownSlot()], output.factor()))
            .toList(),
        program.memory().stream().map(slot -> shared[slot]).toList(), slots, program.precision());
  }

  /** By slot, the index of the instruction. */
  private static int[] lastReads(FixedProgram program) {
    int[] lastRead = new int[program.slots()];
    for (int at = 0; at < program.instructions().size(); at++) {
      for (Term term : program.instructions().get(at).terms()) {
        lastRead[Math.max(0, term.operand().index() - program.inputs().size())] = at;
      }
    }
    lastRead[0] = Integer.MAX_VALUE;
    program.memory().forEach(slot -> lastRead[slot] = Integer.MAX_VALUE);
    for (FixedProgram.Output output : program.outputs()) {
      lastRead[output.slot()] = Integer.MAX_VALUE;
      lastRead[output.knownSlot()] = Integer.MAX_VALUE;
    }
    return lastRead;
  }
}
