package dev.neurogrove.models.export.formula;

import dev.neurogrove.models.export.Literals;
import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.Folding;
import dev.neurogrove.models.graph.ModelGraph;
import dev.neurogrove.models.graph.Primitive;
import dev.neurogrove.models.graph.RawInput;
import dev.neurogrove.models.graph.Routine;
import dev.neurogrove.models.graph.Schedule;
import dev.neurogrove.models.graph.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Equations for people to read: the textbook curves, on a row with no missing cell, and then notes in words. */
public class TextFormula extends Notation {

  private static final int DIGITS = 6;
  /** The terms beside a large constant cancel it, as a year's do, so they keep its decimals too. */
  private static final int DECIMALS_OF_CONSTANT = 4;
  private static final Pattern PLAIN_WORD = Pattern.compile("(?![hm]\\d+$)[\\p{L}_][\\p{L}\\p{N}_]*");

  record Equation(String left, String right) {}

  public TextFormula(ModelGraph graph) {
    super(graph);
  }

  public final String print() {
    List<Value> results = Folding.ofCompleteRows(Stream.concat(graph.answers().stream()
        .flatMap(answer -> (answer instanceof Decoded.Label label ? label.evidence() : answer.outputs()).stream()),
        graph.memory().stream()).toList());
    List<Equation> equations = new ArrayList<>();
    for (Value value : named(results)) {
      String name = symbol("h", equations.size() + 1);
      equations.add(new Equation(name, define(value, name)));
    }
    Iterator<Value> result = results.iterator();
    graph.answers().stream().flatMap(this::leftSides).forEach(left -> equations.add(new Equation(left,
        text(result.next()))));
    for (int slot = 0; result.hasNext(); slot++) {
      equations.add(new Equation(operator("next") + "(" + recalled(slot) + ")", text(result.next())));
    }
    Schedule schedule = Schedule.of(results);
    for (Routine routine : schedule.routines()) {
      parameters = routine.parameters();
      if (routine.role() == Routine.Role.CURVE && !routine.name().equals("tanh")) {
        equations.add(new Equation(operator(routine.name()) + "(" + String.join(", ", parameters) + ")",
            text(routine.textbook())));
      }
    }
    return layOut(equations, notes(schedule));
  }

  String layOut(List<Equation> equations, List<String> notes) {
    return equations.stream().map(line -> wrap(line.left() + " = " + line.right(), "\n    ") + "\n")
        .collect(Collectors.joining())
        + notes.stream().map(note -> "\n" + wrap(note, "\n    "))
            .collect(Collectors.joining("", "", notes.isEmpty() ? "" : "\n"));
  }

  private Stream<String> leftSides(Decoded answer) {
    if (!(answer instanceof Decoded.Label label)) {
      return Stream.of(word(answer.name()));
    }
    return label.labels().stream().skip(label.evidence().size() == 1 ? 1 : 0).map(name -> operator(
        label.logits() ? "logodds" : "score") + "(" + word(label.name()) + " = " + word(name) + ")");
  }

  private List<String> notes(Schedule schedule) {
    List<String> notes = new ArrayList<>();
    for (Decoded answer : graph.answers()) {
      if (answer instanceof Decoded.Label label) {
        notes.add(plain(label.name()) + " is " + rule(label) + ".");
      }
    }
    if (schedule.uses(Primitive.EQUAL)) {
      notes.add("[a = b] is 1 where that holds, and else 0.");
    }
    schedule.routines().stream().filter(routine -> routine.role() == Routine.Role.OTHER).forEach(routine -> notes
        .add(routine.name() + "(" + String.join(", ", routine.parameters()) + "): " + routine.purpose()));
    if (graph.hasMemory()) {
      notes.add("Each m is 0 at the first step, and from then on what next(m) was a step before.");
    }
    List<String> fills = new ArrayList<>();
    for (RawInput input : graph.inputs()) {
      Double fill = input.fill();
      if (input.kind() == RawInput.Kind.DATE) {
        notes.add(plain(input.name()) + " is in hours since 1970-01-01 00:00 UTC.");
      } else if (fill != null) {
        fills.add(plain(input.name()) + " = " + rounded(fill, DIGITS));
      }
    }
    if (!fills.isEmpty()) {
      notes.add("A missing number counts as " + String.join("," + BREAK, fills) + ".");
    }
    return notes;
  }

  private static String rule(Decoded.Label label) {
    if (label.evidence().size() > 1) {
      return label.logits()
          ? "the label with the largest log-odds, whose softmax gives the probabilities"
          : "the label with the largest score";
    }
    return plain(label.labels().getLast()) + " where the "
        + (label.logits() ? "log-odds are above 0" : "score is above 0.5")
        + ", and else " + plain(label.labels().getFirst());
  }

  private static String plain(String text) {
    return PLAIN_WORD.matcher(text).matches() ? text : Literals.python(text);
  }

  private static String rounded(double number, int digits) {
    if (!Double.isFinite(number)) {
      return Double.toString(number);
    }
    BigDecimal rounded = BigDecimal.valueOf(number).round(new MathContext(digits)).stripTrailingZeros();
    return Math.abs(number) >= 1 && Math.abs(number) < 1e15
        ? rounded.toPlainString()
        : rounded.toString().toLowerCase(Locale.ROOT);
  }

  String symbol(String letter, int number) {
    return letter + number;
  }

  String operator(String name) {
    return name;
  }

  @Override
  String word(String text) {
    return plain(text);
  }

  @Override
  final String equalSign() {
    return " = ";
  }

  @Override
  protected String number(double size, double constantBeside) {
    int wholeDigits = (int) Math.ceil(Math.log10(1 + Math.abs(constantBeside)));
    return rounded(size, Math.clamp((long) wholeDigits + DECIMALS_OF_CONSTANT, DIGITS, 17));
  }

  @Override
  protected final String input(int index) {
    return word(graph.inputs().get(index).name());
  }

  @Override
  protected final String recalled(int slot) {
    return symbol("m", slot + 1);
  }

  @Override
  protected final Expression lookup(Value value, double[] table) {
    return Expression
        .atom(operator("lookup") + "(" + text(value.operand(0)) + ";" + BREAK + entries(value, table) + ")");
  }

  @Override
  protected final String call(String routine, List<Value> arguments) {
    return operator(routine) + "(" + list(arguments) + ")";
  }

  @Override
  protected String function(Primitive primitive, List<Value> x) {
    return primitive == Primitive.LENGTH ? "sqrt(" + squares(x) + ")" : call(nameOf(primitive), x);
  }

  final String squares(List<Value> x) {
    return x.stream().map(term -> operand(term, Binding.ATOM) + "^2").collect(Collectors.joining(BREAK + "+ "));
  }

  @Override
  protected final Expression indicator(Value truth) {
    return Expression.atom("[" + text(truth) + "]");
  }

  @Override
  protected final Expression known(List<Value> values) {
    return Expression.atom(call("known", values));
  }

  @Override
  protected Expression select(Value truth, Value ifTrue, Value ifFalse) {
    return Expression.of(Binding.CONDITION, operand(ifTrue, Binding.SUM) + " if " + text(truth) + ", else "
        + operand(ifFalse, Binding.SUM));
  }
}
