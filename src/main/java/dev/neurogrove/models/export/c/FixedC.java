package dev.neurogrove.models.export.c;

import dev.neurogrove.models.export.Literals;
import dev.neurogrove.models.export.fixed.Fidelity;
import dev.neurogrove.models.export.fixed.FixedPoint;
import dev.neurogrove.models.export.fixed.FixedProgram;
import java.math.BigDecimal;

/** A model as C in integers alone: tables of instructions, and the loop that works them off. */
public final class FixedC {

  /** The most that gcc -Os makes of the code for a Cortex-M0, with the routines that it links in. Tests hold it so. */
  private static final int CODE_BYTES = 1500;
  private static final int FRAME_BYTES = 150;

  private final CFile file;
  private final FixedProgram program;
  private final FixedTables tables;

  private FixedC(CFile file, FixedProgram program) {
    this.file = file;
    this.program = program;
    tables = new FixedTables(program);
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
    c.tables.write(file);
    FixedCode code = new FixedCode(c.program, c.tables);
    file.code(code.functions());
    file.code(file.signature("int32_t") + " {\n" + code.body() + "}");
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
        tables.bytes(),
        Integer.BYTES * (program.slots() + program.memory().size())));
    file.comment("On a Cortex-M0, gcc -Os adds at most %d bytes of code and %d bytes of stack.".formatted(CODE_BYTES,
        FRAME_BYTES));
  }

  /** A constant of C: a whole number where one surely fits. */
  private static String plain(double factor) {
    BigDecimal exact = BigDecimal.valueOf(factor).stripTrailingZeros();
    return factor <= Integer.MAX_VALUE ? exact.toPlainString() : exact.toString();
  }
}
