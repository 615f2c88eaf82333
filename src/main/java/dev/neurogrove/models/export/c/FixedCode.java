package dev.neurogrove.models.export.c;

import dev.neurogrove.models.export.fixed.FixedProgram;
import dev.neurogrove.models.export.fixed.Instruction.Kind;
import dev.neurogrove.models.export.fixed.Integers;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The C twin of {@link FixedProgram#run}, with only the parts that one program needs. */
@SuppressWarnings("InlineFormatString") // The C reads best in whole functions, one after another.
record FixedCode(FixedProgram program, FixedTables tables) {

  private static final String NARROW =
      """

          /* Divides by 2 to the shift, rounds, and saturates. It takes >> to keep the sign, as every usual compiler does. */
          static int32_t model_narrow(int64_t x, int shift) {
              if (shift > 0) x = ((x >> (shift - 1)) + 1) >> 1;
              return (uint64_t) (x + %1$d) >> 31 == 0 ? (int32_t) x : x < 0 ? -%1$d : %1$d;
          }
          """
          .formatted(Integers.LIMIT);

  private static final String CURVE = """

      /* The argument has 16 fractional bits, and the value 24. */
      static int32_t model_curve(int curve, int32_t argument) {
          uint32_t offset = (uint32_t) (argument < 0 ? -argument : argument);
          int piece = model_curves[4 * curve];
          if (model_curves[4 * curve + 1]) offset &= 0xffff;
          while (offset >> model_pieces[piece]) {
              offset -= (uint32_t) 1 << model_pieces[piece];
              piece += 5;
          }
          const int32_t t = model_narrow((int64_t) offset << 16, model_pieces[piece]) - 32768;
          int32_t y = 0;
          for (int i = 1; i < 5; i++) y = model_pieces[piece + i] + model_narrow((int64_t) y * t, 16);
          if (argument < 0 && model_curves[4 * curve + 2]) y = model_curves[4 * curve + 3] - y;
          return y * %d;
      }
      """;

  private static final String QUOTIENT = """

      /* The quotient with %1$d more fractional bits. Long division is far smaller than a compiler's own. */
      static int64_t model_quotient(int32_t dividend, int32_t divisor) {
          uint64_t digits = (uint64_t) (dividend < 0 ? -dividend : dividend) << %1$d;
          const uint32_t size = (uint32_t) (divisor < 0 ? -divisor : divisor) + (divisor == 0);
          uint32_t rest = 0;
          for (int i = 0; i < 64; i++) {
              rest = rest << 1 | (uint32_t) (digits >> 63);
              digits <<= 1;
              if (rest >= size) {
                  rest -= size;
                  digits |= 1;
              }
          }
          return (dividend < 0) == (divisor < 0) ? (int64_t) digits : -(int64_t) digits;
      }
      """.formatted(Integers.QUOTIENT_BITS);

  private static final String LENGTH = """

      static int64_t model_add_square(int64_t total, int32_t side) {
          total += (int64_t) side * side;
          return total >> 60 ? (int64_t) 1 << 60 : total;
      }

      static int32_t model_root(int64_t square) {
          int32_t root = 0;
          for (int32_t bit = %d; bit > 0; bit >>= 1) {
              if ((int64_t) (root + bit) * (root + bit) <= square) root += bit;
          }
          return root;
      }
      """.formatted(Integers.LIMIT);

  private static final String LOOKUP =
      """

          static int32_t model_lookup(int lookup, int32_t place) {
              const int32_t first = model_lookups[lookup];
              return place > 0 && place <= model_lookups[lookup + 1] - first ? model_entries[first + place - 1] * (int32_t) %d : 0;
          }
          """;

  private static final String READ =
      """

          static int32_t model_read(int32_t source, const int32_t *inputs, const int32_t *slots) {
          %s    if (source >= MODEL_INPUTS) return slots[source - MODEL_INPUTS];
              return inputs[source] == MODEL_MISSING ? 0 : model_narrow((int64_t) inputs[source] - model_centers[source], 0);
          }
          """;

  private static final String TEST = """
          if (source >= %1$d) {
              const int32_t tested = model_tests[2 * (source - %1$d)], match = model_tests[2 * (source - %1$d) + 1];
              const int32_t x = tested < MODEL_INPUTS ? inputs[tested] : slots[tested - MODEL_INPUTS];
              return x == (match == 1 ? MODEL_MISSING : match - 2) ? %2$d : 0;
          }
      """;

  private static final String LOOP = """
          int32_t term = 0;
          for (int32_t step = 0; step < %d; step += 4) {
              const int kind = model_steps[step], shift = model_steps[step + 2];
              int64_t total = 0;
              for (int32_t i = 0; i < model_steps[step + 1]; i++, term++) {
                  const int32_t weight = %s;
                  const int64_t p = (int64_t) weight * model_read(model_sources[term], inputs, slots);
      %s
              }
              int32_t y = model_narrow(total, shift);
      %s        slots[model_steps[step + 3]] = y;
              (void) kind;
          }
      """;

  String functions() {
    int factor = program.precision().entryFactor();
    return "\nenum {\n" + Arrays.stream(Kind.values()).filter(kind -> kind == Kind.SUM || has(kind))
        .map(kind -> "    MODEL_" + kind + " = " + tables.code(kind)).collect(Collectors.joining(",\n")) + "\n};\n"
        + NARROW
        + where(Kind.CURVE, CURVE.formatted(factor)) + where(Kind.LOOKUP, LOOKUP.formatted(factor))
        + where(Kind.QUOTIENT, QUOTIENT) + where(Kind.LENGTH, LENGTH)
        + READ.formatted(tables.hasTests() ? TEST.formatted(tables.firstTest(), Integers.ONE) : "");
  }

  String body() {
    StringBuilder body = new StringBuilder("    int32_t slots[%d];\n    slots[0] = %d; /* one */\n"
        .formatted(program.slots(), Integers.ONE));
    if (!program.memory().isEmpty()) {
      body.append(
          "    for (int i = 0; i < %d; i++) slots[1 + i] = state->memory[i];\n".formatted(program.memory().size()));
    }
    String loop = LOOP.formatted(4 * program.instructions().size(), weight(), combining(), finishing());
    boolean onlySums = program.instructions().stream().allMatch(step -> step.kind() == Kind.SUM);
    body.append(onlySums ? loop : loop.replace("        (void) kind;\n", ""));
    for (int index = 0; index < program.outputs().size(); index++) {
      FixedProgram.Output output = program.outputs().get(index);
      body.append((output.knownSlot() == 0
          ? "    outputs[%d] = slots[%d];\n"
          : "    outputs[%1$d] = slots[%3$d] > 0 ? slots[%2$d] : MODEL_MISSING;\n")
          .formatted(index, output.slot(), output.knownSlot()));
    }
    for (int index = 0; index < program.memory().size(); index++) {
      body.append("    state->memory[%d] = slots[%d];\n".formatted(index, program.memory().get(index)));
    }
    return body.toString();
  }

  private String weight() {
    return tables.wideWeights() == 0
        ? "model_weights[term]"
        : "term < %1$d ? model_first_weights[term] : model_weights[term - %1$d]".formatted(tables.wideWeights());
  }

  private String combining() {
    String others = where(Kind.MINIMUM, "else if (kind == MODEL_MINIMUM) total = p < total ? p : total;\n")
        + where(Kind.MAXIMUM, "else if (kind == MODEL_MAXIMUM) total = p > total ? p : total;\n")
        + where(Kind.PRODUCT, "else if (kind == MODEL_PRODUCT) total *= p;\n")
        + where(Kind.QUOTIENT,
            "else if (kind == MODEL_QUOTIENT) total = model_quotient((int32_t) total, (int32_t) p);\n")
        + where(Kind.GATE, "else if (kind == MODEL_GATE) total = p > 0 ? total : 0;\n");
    String adding = others.isEmpty() ? "total += p;\n" : "if (i == 0 || kind >= MODEL_SUM) total += p;\n" + others;
    return (where(Kind.LENGTH,
        "if (kind == MODEL_LENGTH) total = model_add_square(total, model_narrow(p, shift));\nelse ")
        + adding).indent(12).stripTrailing();
  }

  private String finishing() {
    return (where(Kind.LENGTH, "if (kind == MODEL_LENGTH) y = model_root(total);\n")
        + where(Kind.RECTIFIER, "if (kind == MODEL_RECTIFIER && y < 0) y = 0;\n")
        + where(Kind.FLOOR, "if (kind == MODEL_FLOOR) y &= -%d;\n".formatted(1 << Integers.FLOOR_BITS))
        + where(Kind.LOOKUP, "if (kind >= MODEL_LOOKUP) y = model_lookup(kind - MODEL_LOOKUP, y);\n")
        + where(Kind.CURVE, where(Kind.LOOKUP, "else ")
            + "if (kind >= MODEL_CURVE) y = model_curve(kind - MODEL_CURVE, y);\n"))
        .indent(8);
  }

  private boolean has(Kind kind) {
    return program.instructions().stream().anyMatch(step -> step.kind() == kind);
  }

  private String where(Kind kind, String code) {
    return has(kind) ? code : "";
  }
}
