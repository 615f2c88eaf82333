package dev.neurogrove.models.export.c;

import dev.neurogrove.models.export.Literals;
import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.RawInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What the float and the fixed-point file share: the opening comment, the names and the tables.
 *
 * @param prefix begins every name, so that several models fit in one program
 * @param origin where the model came from, by the fact's name
 */
public record CFile(ModelGraph graph, String prefix, Map<String, String> origin, Writer out) {

  public static final String PREFIXES = "[A-Za-z][A-Za-z0-9_]{0,39}";

  private static final int WIDTH = 116;
  private static final Pattern OWN_NAME = Pattern.compile("\\b(model|MODEL)_");

  /** Our own text, whose names begin with model_ or MODEL_. Users' text must go through {@link #line}. */
  void code(String text) {
    line(named(text));
  }

  String named(String code) {
    return OWN_NAME.matcher(code)
        .replaceAll(found -> (found.group(1).equals("model") ? prefix : prefix.toUpperCase(Locale.ROOT)) + "_");
  }

  void line(String text) {
    try {
      out.append(text).append('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void comment(String text) {
    line(text.isEmpty() ? " *" : " * " + text);
  }

  /** Opens the comment, which stays open. The remarks follow each number's description. */
  void describe(String title, String missing, IntFunction<String> inputRemark, IntFunction<String> outputRemark) {
    line("/*");
    comment(title);
    comment("");
    origin.forEach((fact, value) -> comment("  %-12s%s".formatted(fact, Literals.c(value))));
    comment("");
    comment(graph.inputs().isEmpty()
        ? "It reads no input."
        : "Inputs. A missing cell is " + named(missing) + ", and so is a category that is not listed.");
    for (int index = 0; index < graph.inputs().size(); index++) {
      describe(index, graph.inputs().get(index), inputRemark);
    }
    comment("");
    comment("Outputs." + (graph.answers().getFirst() instanceof Decoded.Label
        ? " The label with the largest score wins, and the first of them where they tie."
        : ""));
    int index = 0;
    for (Decoded answer : graph.answers()) {
      List<String> meanings = answer instanceof Decoded.Label label
          ? label.labels().stream()
              .map(name -> (label.logits() ? "the probability of " : "the score of ") + Literals.c(name)).toList()
          : List.of("a number");
      for (String meaning : meanings) {
        comment("  outputs[%d]  %s: %s%s".formatted(index, Literals.c(answer.name()), meaning,
            outputRemark.apply(index)));
        index++;
      }
    }
    if (graph.hasMemory()) {
      comment("");
      comment(named("The network has memory. Call model_reset before an episode, and model_predict once a step."));
    }
    comment("");
  }

  private void describe(int index, RawInput input, IntFunction<String> remark) {
    String unit = input.rule().unit();
    String start = "  inputs[%d]  %s: ".formatted(index, Literals.c(input.name()));
    switch (input.kind()) {
      case NUMBER ->
        comment(start + "a number" + (unit == null ? "" : " in " + Literals.c(unit)) + remark.apply(index));
      case DATE -> comment(start + "a date, in hours since 1970-01-01 00:00 UTC" + remark.apply(index));
      case CATEGORY -> {
        comment(start + "the index of a category");
        items(" *     ", input.categories().size(), at -> at + " " + Literals.c(input.categories().get(at)));
      }
    }
  }

  /** Names that cost nothing unless they are used, and the functions' declarations. */
  void declare(String number) {
    code("#define MODEL_INPUTS " + graph.inputs().size());
    code("#define MODEL_OUTPUTS " + graph.outputs().size());
    initializer("MODEL_INPUT_NAMES", graph.inputs().stream().map(input -> Literals.c(input.name())).toList());
    initializer("MODEL_OUTPUT_NAMES", graph.answers().stream()
        .flatMap(answer -> (answer instanceof Decoded.Label label ? label.labels() : List.of(answer.name())).stream())
        .map(Literals::c).toList());
    line("");
    if (graph.hasMemory()) {
      code("""
          typedef struct {
              %s memory[%d];
          } model_state;

          void model_reset(model_state *state);""".formatted(number, graph.memory().size()));
    }
    code(signature(number) + ";\n");
    if (graph.hasMemory()) {
      code("""
          void model_reset(model_state *state) {
              for (int i = 0; i < %d; i++) state->memory[i] = 0;
          }
          """.formatted(graph.memory().size()));
    }
  }

  void initializer(String name, List<String> items) {
    line(named("#define " + name) + items.stream().collect(Collectors.joining(", ", " {", "}")));
  }

  String signature(String number) {
    return "void model_predict(%sconst %s *inputs, %s *outputs)"
        .formatted(graph.hasMemory() ? "model_state *state, " : "", number, number);
  }

  /** C has no empty array, so an empty one gets a 0. */
  void table(String type, String name, int count, IntFunction<String> item) {
    code("static const %s %s[%d] = {".formatted(type, name, Math.max(1, count)));
    items("    ", Math.max(1, count), count == 0 ? _ -> "0" : item);
    line("};");
  }

  private void items(String indent, int count, IntFunction<String> item) {
    StringBuilder row = new StringBuilder(indent);
    for (int at = 0; at < count; at++) {
      String text = item.apply(at) + (at + 1 < count ? ", " : "");
      if (row.length() > indent.length() && row.length() + text.length() > WIDTH) {
        line(row.toString().stripTrailing());
        row.setLength(indent.length());
      }
      row.append(text);
    }
    line(row.toString().stripTrailing());
  }
}
