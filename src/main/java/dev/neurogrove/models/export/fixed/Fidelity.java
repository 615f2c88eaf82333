package dev.neurogrove.models.export.fixed;

import dev.neurogrove.models.graph.Decoded;
import dev.neurogrove.models.graph.ModelGraph;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How one target's answers in integers compare with those in floats. For labels each figure is a share of the rows,
 * and for numbers a root mean square.
 *
 * @param difference between the two
 * @param floatError against the truth; NaN where the rows have none
 * @param spread for numbers, the standard deviation of the answers in floats
 */
public record Fidelity(Decoded answer, int rows, double difference, double floatError, double fixedError,
    double spread) {

  /** Differences that are too small to spend larger tables on: in labels, and beside a number's error or spread. */
  private static final double FEW_LABELS = 0.001;
  private static final double SMALL_BESIDE_ERROR = 0.02;
  private static final double SMALL_BESIDE_SPREAD = 1e-4;
  /** Losses for which a program is refused. */
  private static final double MANY_WRONG_LABELS = 0.02;
  private static final double MANY_OTHER_LABELS = 0.05;
  private static final double LARGE_BESIDE_ERROR = 0.05;
  private static final double LARGE_BESIDE_SPREAD = 0.005;

  /** For each target. */
  static List<Fidelity> of(ModelGraph graph, FixedProgram program, ExampleRows examples) {
    Replay floats = new Replay(graph.results(), graph.memory().size());
    int[] state = new int[graph.memory().size()];
    int targets = graph.answers().size();
    int rows = examples.rows().size();
    double[][] inFloats = new double[targets][rows];
    double[][] inIntegers = new double[targets][rows];
    for (int at = 0; at < rows; at++) {
      ExampleRows.Row row = examples.rows().get(at);
      if (row.first()) {
        Arrays.fill(state, 0);
      }
      int[] integers = program.run(IntStream.range(0, row.cells().length)
          .map(input -> program.inputs().get(input).integerOf(row.cells()[input])).toArray(), state);
      decode(graph, floats.outputs(row), inFloats, at);
      decode(graph, IntStream.range(0, integers.length).mapToDouble(output -> integers[output] == Integers.MISSING
          ? Double.NaN
          : integers[output] / program.outputs().get(output).factor()).toArray(), inIntegers, at);
    }
    List<Fidelity> all = new ArrayList<>();
    for (Decoded answer : graph.answers()) {
      int target = all.size();
      double[] truths = examples.rows().stream()
          .mapToDouble(row -> row.truths().length == 0 ? Double.NaN : row.truths()[target]).toArray();
      double[] means = new double[rows];
      Arrays.fill(means, Arrays.stream(inFloats[target]).filter(Double::isFinite).average().orElse(0));
      all.add(new Fidelity(answer, rows, distance(answer, inFloats[target], inIntegers[target]),
          distance(answer, inFloats[target], truths), distance(answer, inIntegers[target], truths),
          distance(answer, inFloats[target], means)));
    }
    return all;
  }

  boolean isClose() {
    return difference <= (labels()
        ? FEW_LABELS
        : Math.max(SMALL_BESIDE_SPREAD * spread, Double.isNaN(floatError) ? 0 : SMALL_BESIDE_ERROR * floatError));
  }

  /** On few rows, one that changes its label says little. */
  boolean isTooFar() {
    double loss = Double.isNaN(floatError) ? difference : fixedError - floatError;
    return labels()
        ? loss > Math.max(MANY_WRONG_LABELS, 1.5 / rows) || difference > Math.max(MANY_OTHER_LABELS, 1.5 / rows)
        : loss > Math.max(LARGE_BESIDE_SPREAD * spread, Double.isNaN(floatError) ? 0 : LARGE_BESIDE_ERROR * floatError)
            && spread > 0;
  }

  /** Such as "an error rate of 8.1% in integers and 8.1% in floats; 0 of 37 labels differ". */
  public String describe() {
    String differing = labels()
        ? Math.round(difference * rows) + " of " + rows + " labels differ"
        : "the two differ by " + figure(difference) + " (root mean square)";
    return Double.isNaN(floatError)
        ? differing
        : "%s of %s in integers and %s in floats; %s".formatted(labels() ? "an error rate" : "an RMSE",
            figure(fixedError), figure(floatError), differing);
  }

  private boolean labels() {
    return answer instanceof Decoded.Label;
  }

  private String figure(double value) {
    return !Double.isFinite(value)
        ? Double.toString(value)
        : BigDecimal.valueOf(labels() ? 100 * value : value).round(new MathContext(labels() ? 4 : 6))
            .stripTrailingZeros().toPlainString() + (labels() ? "%" : "");
  }

  private static void decode(ModelGraph graph, double[] outputs, double[][] answers, int row) {
    int first = 0;
    for (int target = 0; target < answers.length; target++) {
      Decoded answer = graph.answers().get(target);
      int best = 0;
      for (int label = 1; label < answer.outputs().size(); label++) {
        best = (float) outputs[first + label] > (float) outputs[first + best] ? label : best;
      }
      answers[target][row] = answer instanceof Decoded.Label ? best : outputs[first];
      first += answer.outputs().size();
    }
  }

  private static double distance(Decoded answer, double[] some, double[] others) {
    var gaps = IntStream.range(0, some.length).mapToDouble(row -> some[row] - others[row]).filter(Double::isFinite);
    return answer instanceof Decoded.Label
        ? gaps.map(gap -> gap == 0 ? 0 : 1).average().orElse(Double.NaN)
        : Math.sqrt(gaps.map(gap -> gap * gap).average().orElse(Double.NaN));
  }
}
