package dev.neurogrove.models.export.c;

import dev.neurogrove.models.export.fixed.CurveTable;
import dev.neurogrove.models.export.fixed.FixedProgram;
import dev.neurogrove.models.export.fixed.InputScale;
import dev.neurogrove.models.export.fixed.Instruction.Kind;
import dev.neurogrove.models.export.fixed.Instruction.Operand;
import dev.neurogrove.models.export.fixed.Instruction.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A fixed-point program as arrays of C, laid out to take few bytes. */
final class FixedTables {

  private static final int PIECE_NUMBERS = 5;

  private final FixedProgram program;
  private final List<Table> tables = new ArrayList<>();
  /** Many terms ask the same of a category, so each question is stored once. */
  private final Map<Operand, Integer> tests = new LinkedHashMap<>();
  private final int wideWeights;

  /** An array of the narrowest type that holds its numbers. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Table(String name, String remark, int[] numbers) {

    int width() {
      if (Arrays.stream(numbers).allMatch(number -> number >= 0 && number <= 255)) {
        return 1;
      }
      return Arrays.stream(numbers).allMatch(FixedTables::isShort) ? 2 : 4;
    }
  }

  FixedTables(FixedProgram program) {
    this.program = program;
    List<Term> terms = program.instructions().stream().flatMap(step -> step.terms().stream()).toList();
    add("centers", "For each input, what is taken off it.", program.inputs().stream().mapToInt(InputScale::center));
    add("steps", "For each step: its kind, its number of terms, its shift, and the slot of its result.",
        program.instructions().stream().flatMapToInt(
            step -> IntStream.of(code(step.kind()) + step.table(), step.terms().size(), step.shift(), step.slot())));
    add("sources", "For each term: an input, past the inputs a slot, or past the slots a test.",
        terms.stream().map(Term::operand).mapToInt(operand -> operand.match() == Operand.VALUE
            ? operand.index()
            : tests.computeIfAbsent(operand, _ -> firstTest() + tests.size())));
    if (hasTests()) {
      add("tests", "For each test: its source, and 1 for whether that is missing or 2 + i for whether it is i.",
          tests.keySet().stream().flatMapToInt(test -> IntStream.of(test.index(), test.match())));
    }
    int wide = IntStream.range(0, terms.size()).filter(at -> !isShort(terms.get(at).weight())).max().orElse(-1) + 1;
    wideWeights = 2 * wide > terms.size() ? 0 : wide;
    if (wideWeights > 0) {
      add("first_weights", "The weights of the first terms.", terms.stream().limit(wide).mapToInt(Term::weight));
    }
    add("weights", wideWeights > 0 ? "Those of the others." : "For each term, its weight.",
        terms.stream().skip(wideWeights).mapToInt(Term::weight));
    if (!program.curves().isEmpty()) {
      addCurves();
    }
    if (!program.lookups().isEmpty()) {
      int[] starts = IntStream.concat(IntStream.of(0), program.lookups().stream().mapToInt(List::size)).toArray();
      Arrays.parallelPrefix(starts, Integer::sum);
      add("lookups", "Where the entries of each lookup begin, and where the last ends.", Arrays.stream(starts));
      add("entries", "One for each category.",
          program.lookups().stream().flatMap(List::stream).mapToInt(entry -> entry));
    }
  }

  /** That of a curve or a lookup is the first of several, one for each table. */
  int code(Kind kind) {
    return kind.ordinal() + (kind == Kind.LOOKUP ? program.curves().size() : 0);
  }

  int firstTest() {
    return program.inputs().size() + program.slots();
  }

  boolean hasTests() {
    return !tests.isEmpty();
  }

  /** How many weights have a table of their own, because they need 32 bits and the rest do not. */
  int wideWeights() {
    return wideWeights;
  }

  long bytes() {
    return tables.stream().mapToLong(table -> (long) table.width() * table.numbers().length).sum();
  }

  void write(CFile file) {
    for (Table table : tables) {
      file.line("/* " + table.remark() + " */");
      file.table(table.width() == 1 ? "uint8_t" : "int" + Byte.SIZE * table.width() + "_t", "model_" + table.name(),
          table.numbers().length, at -> Integer.toString(table.numbers()[at]));
    }
  }

  private void addCurves() {
    IntStream.Builder curves = IntStream.builder();
    int first = 0;
    for (CurveTable curve : program.curves()) {
      curves.add(first).add(curve.periodic() ? 1 : 0).add(curve.odd() ? 1 : 0).add(curve.mirror());
      first += PIECE_NUMBERS * curve.pieces().size();
    }
    add("curves", "For " + String.join(", ", program.curves().stream().map(CurveTable::name).toList())
        + ": where its pieces begin, whether it repeats, whether it is odd, and then f(u) + f(-u).", curves.build());
    add("pieces", "For each piece of a curve: the bits of its width, and a cubic's factors from the highest.",
        program.curves().stream().flatMap(curve -> curve.pieces().stream())
            .flatMapToInt(piece -> IntStream.of(piece.widthBits(), piece.c3(), piece.c2(), piece.c1(), piece.c0())));
  }

  private void add(String name, String remark, IntStream numbers) {
    tables.add(new Table(name, remark, numbers.toArray()));
  }

  private static boolean isShort(int number) {
    return number == (short) number;
  }
}
