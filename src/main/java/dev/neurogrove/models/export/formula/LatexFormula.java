package dev.neurogrove.models.export.formula;

import dev.neurogrove.models.export.Literals;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.Value;
import java.util.List;
import java.util.stream.Collectors;

/** The equations of {@link TextFormula} for amsmath, to go inside a display. The notes follow as comments. */
public final class LatexFormula extends TextFormula {

  public LatexFormula(ModelGraph graph) {
    super(graph);
  }

  @Override
  String layOut(List<Equation> equations, List<String> notes) {
    return equations.stream().map(line -> wrap(line.left() + " &= " + line.right(), " \\\\\n  &\\quad "))
        .collect(Collectors.joining(" \\\\\n", "\\begin{aligned}\n", "\n\\end{aligned}\n"))
        + notes.stream().map(note -> "% " + wrap(note, "\n%   ").replace("^", "^ ") + "\n")
            .collect(Collectors.joining());
  }

  @Override
  String symbol(String letter, int number) {
    return letter + "_{" + number + "}";
  }

  @Override
  String operator(String name) {
    return "\\operatorname{" + name.replace("_", "\\_") + "}";
  }

  @Override
  String word(String text) {
    return text.codePoints().mapToObj(point -> switch (point) {
      case '\\' -> "\\textbackslash{}";
      case '^' -> "\\textasciicircum{}";
      case '~' -> "\\textasciitilde{}";
      case '{', '}', '$', '&', '#', '_', '%' -> "\\" + Character.toString(point);
      default -> Literals.isInvisible(point) ? " " : Character.toString(point);
    }).collect(Collectors.joining("", "\\text{", "}"));
  }

  @Override
  protected String number(double size, double constantBeside) {
    return super.number(size, constantBeside).replaceFirst("e\\+?(-?\\d+)$", " \\\\times 10^{$1}");
  }

  @Override
  protected String times() {
    return " \\cdot ";
  }

  @Override
  protected Expression quotient(Value dividend, Value divisor) {
    return Expression.of(Binding.PRODUCT, "\\frac" + braced(text(dividend)) + braced(text(divisor)));
  }

  @Override
  protected String function(Primitive primitive, List<Value> x) {
    return switch (primitive) {
      case LENGTH -> "\\sqrt" + braced(squares(x));
      case ABS -> "\\lvert " + list(x) + " \\rvert";
      case FLOOR -> "\\lfloor " + list(x) + " \\rfloor";
      default -> super.function(primitive, x);
    };
  }

  @Override
  protected Expression select(Value truth, Value ifTrue, Value ifFalse) {
    return Expression.atom(braced("\\begin{cases} %s & \\text{if } %s \\\\ %s & \\text{otherwise} \\end{cases}"
        .formatted(text(ifTrue), text(truth), text(ifFalse))));
  }

  /** A line cannot break inside a group. */
  private static String braced(String latex) {
    return "{" + latex.replace(BREAK, " ") + "}";
  }
}
