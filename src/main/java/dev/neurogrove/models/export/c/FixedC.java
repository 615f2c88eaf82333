package dev.neurogrove.models.export.c;

import dev.neurogrove.models.export.Literals;
import dev.neurogrove.models.export.fixed.CurveTable;
import dev.neurogrove.models.export.fixed.Fidelity;
import dev.neurogrove.models.export.fixed.FixedPoint;
import dev.neurogrove.models.export.fixed.FixedProgram;
import dev.neurogrove.models.export.fixed.InputScale;
import dev.neurogrove.models.export.fixed.Instruction.Term;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** A model as C in integers alone: tables of instructions, and the loop that works them off. */
public final class FixedC {

  /** The most that gcc -Os makes of the code for a Cortex-M0, with the routines that it links in. Tests hold it so. */
  private static final int CODE_BYTES = 1500;
  private static final int FRAME_BYTES = 150;

  private final CFile file;
  private final FixedProgram program;
  private final FixedCode code;
  private final List<Table> tables = new ArrayList<>();

  /** An array of the narrowest type that holds its numbers. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Table(String name, String remark, int[] numbers) {

    private boolean within(int low, int high) {
      return Arrays.stream(numbers).allMatch(number -> number >= low && number <= high);
    }

    int width() {
      return within(0, 255) ? 1 : within(Short.MIN_VALUE, Short.MAX_VALUE) ? 2 : 4;
    }

    String type() {
      return width() == 1 ? "uint8_t" : "int" + Byte.SIZE * width() + "_t";
    }
  }

  private FixedC(CFile file, FixedProgram program) {
    this.file = file;
    this.program = program;
    code = new FixedCode(program);
    List<Term> terms = program.instructions().stream().flatMap(step -> step.terms().stream()).toList();
    add("centers", "For each input, what is taken off it.", program.inputs(), InputScale::center);
    add("steps", "For each step: its kind, its number of terms, its shift, and the slot of its result.",
        program.instructions().stream()
            .flatMap(step -> List.of(FixedCode.kindOf(step), step.terms().size(), step.shift(), step.slot()).stream())
            .toList(),
        number -> number);
    add("sources", "For each term: an input, or past the inputs a slot.", terms, term -> term.operand().index());
    if (code.matches()) {
      add("matches",
          "For each term: 0 for its source's value, 1 for whether that is missing, 2 + i for whether it is i.",
          terms, term -> term.operand().match());
    }
    add("weights", "For each term, its weight.", terms, Term::weight);
    if (!program.curves().isEmpty()) {
      add("curves", "For " + String.join(", ", program.curves().stream().map(CurveTable::name).toList())
          + ": where its pieces begin, whether it repeats, whether it is odd, and twice its value at 0.", curves(),
          number -> number);
      add("pieces", "For each piece of a curve: the bits of its width, and a cubic's factors from the highest.",
          program.curves().stream().flatMap(curve -> curve.pieces().stream())
              .flatMap(piece -> List.of(piece.widthBits(), piece.c3(), piece.c2(), piece.c1(), piece.c0()).stream())
              .toList(),
          number -> number);
    }
  }

  /** The size is a sentence for the opening comment. */
  public static void write(CFile file, FixedPoint fixed, String size) {
    FixedC c = new FixedC(file, fixed.program());
    c.describe(fixed, size);
    file.line(" */\n\n#include <stdint.h>\n");
    file.code("#define MODEL_MISSING INT32_MIN");
    file.initializer("MODEL_INPUT_SCALES", c.program.inputs().stream().map(input -> plain(input.factor())).toList());
    file.initializer("MODEL_OUTPUT_SCALES",
        c.program.outputs().stream().map(output -> plain(output.factor())).toList());
    file.declare("int32_t");
    for (Table table : c.tables) {
      file.line("/* " + table.remark() + " */");
      file.table(table.type(), "model_" + table.name(), table.numbers().length, at -> "" + table.numbers()[at]);
    }
    file.code(c.code.functions());
    file.code(file.signature("int32_t") + " {\n" + c.code.body() + "}");
  }

  private void describe(FixedPoint fixed, String size) {
    file.describe("A model from Neurogrove, in C99 and integers alone. It allocates nothing, and needs no library.",
        "MODEL_MISSING", input -> ", times " + plain(program.inputs().get(input).factor()),
        output -> ", times " + plain(program.outputs().get(output).factor()));
    file.comment("Round each input after scaling it. Values saturate, far outside those of the training rows.");
    file.comment("On " + fixed.checked() + ":");
    for (Fidelity target : fixed.fidelity()) {
      file.comment("  " + Literals.c(target.answer().name()) + ": " + target.describe());
    }
    file.comment("");
    file.comment(size);
    file.comment("This file needs %d bytes of tables, and %d bytes of RAM for its values.".formatted(
        tables.stream().mapToLong(table -> (long) table.width() * table.numbers().length).sum(),
        Integer.BYTES * (program.slots() + program.memory().size())));
    file.comment("On a Cortex-M0, gcc -Os adds at most %d bytes of code and %d bytes of stack.".formatted(CODE_BYTES,
        FRAME_BYTES));
  }

  private List<Integer> curves() {
    List<Integer> numbers = new ArrayList<>();
    int first = 0;
    for (CurveTable curve : program.curves()) {
      numbers.addAll(List.of(first, curve.periodic() ? 1 : 0, curve.odd() ? 1 : 0, curve.mirror()));
      first += FixedCode.PIECE_NUMBERS * curve.pieces().size();
    }
    return numbers;
  }

  private <T> void add(String name, String remark, List<T> items, ToIntFunction<T> number) {
    tables.add(new Table(name, remark, items.stream().mapToInt(number).toArray()));
  }

  /** A constant of C: a whole number where one surely fits. */
  private static String plain(double factor) {
    BigDecimal exact = BigDecimal.valueOf(factor).stripTrailingZeros();
    return factor <= Integer.MAX_VALUE ? exact.toPlainString() : exact.toString();
  }
}
