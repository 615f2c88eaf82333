package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.History;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scores networks' outputs for one set of rows in every measure, beside the best trivial rule. For one thread. */
public final class TableScores {
  static final String CONFUSION = "confusion";
  /** A score has these whatever its target, as nulls where they do not apply. */
  public static final List<Measure> ALWAYS =
      List.of(Measures.ERROR, Measures.ACCURACY, Measures.KAPPA, Measures.RMSE, Measures.MAX_ERROR);
  private static final int MOST_CURVE_POINTS = 200;
  private static final int FEWEST_CURVE_POINTS = 20;
  private static final int ALL_CURVE_POINTS = 20_000;

  private final List<LearnedTarget> targets;
  private final TrueValues truth;
  private final Patterns rows;
  private final boolean balanced;
  private final List<Measure> measures;
  private @Nullable Baseline baseline;

  private record Baseline(RowTally tally, Score score) {}

  /** @param balanced whether the baseline is to be beaten with every class counting alike */
  public TableScores(List<LearnedTarget> targets, TrueValues truth, boolean balanced) {
    this.targets = targets;
    this.truth = truth;
    this.balanced = balanced;
    rows = truth.rows();
    measures = measures(targets.getFirst().head() instanceof Head.Classes);
  }

  /** Those that classes, or numbers, have. */
  public static List<Measure> measures(boolean classes) {
    return Measures.all().stream().filter((classes ? ClassTally.FORMULAS : NumberTally.FORMULAS)::containsKey).toList();
  }

  /** For rows on which nothing is measured. */
  public Score blank() {
    Map<String, @Nullable Object> nulls = new LinkedHashMap<>();
    Stream.concat(ALWAYS.stream(), measures.stream()).forEach(measure -> nulls.put(measure.name(), null));
    return Score.EMPTY.with(Score.ROWS, rows.rows()).withAll(nulls).with(CONFUSION, null);
  }

  /** For a network that has no answer for some of the rows. */
  public Score overflowed() {
    return blank().with(Score.OVERFLOWED, true).with(Score.BASELINE, baseline().score()).with(Score.BEATS_BASELINE,
        false);
  }

  /** One measure alone; NaN if an output overflowed. */
  public double value(Measure measure, float[][] outputs, boolean logits) {
    return finite(outputs) ? tally(outputs, logits).value(measure) : Double.NaN;
  }

  /** A target with more than so many labels gets no figures by label, since its matrix grows with their square. */
  public Score score(float[][] outputs, boolean logits, int mostLabels) {
    if (rows.isEmpty()) {
      return blank();
    }
    return finite(outputs) ? score(tally(outputs, logits), mostLabels) : overflowed();
  }

  /** With all figures by label, and with the curves of classes. */
  public Score wholeScore(float[][] outputs, boolean logits) {
    if (rows.isEmpty() || !finite(outputs)) {
      return score(outputs, logits, 0);
    }
    RowTally tally = tally(outputs, logits);
    List<LabelRanking> rankings = tally.targets().stream()
        .flatMap(target -> target instanceof ClassTally classes ? classes.rankings().stream() : Stream.empty())
        .toList();
    int points = Math.clamp(ALL_CURVE_POINTS / Math.max(1, rankings.size()), FEWEST_CURVE_POINTS, MOST_CURVE_POINTS);
    return score(tally, Integer.MAX_VALUE).with("curves",
        rankings.stream().map(ranking -> ranking.curve(points)).toList());
  }

  private Score score(RowTally tally, int mostLabels) {
    return describe(blank(), tally, mostLabels).with(Score.BASELINE, baseline().score())
        .with(Score.BEATS_BASELINE, tally.beats(baseline().tally(), balanced));
  }

  private Score describe(Score start, RowTally tally, int mostLabels) {
    List<Score> each = IntStream.range(0, targets.size()).mapToObj(index -> {
      TargetTally target = tally.targets().get(index);
      Score measured = withMeasures(start, target::value);
      return targets.get(index).labels().size() <= mostLabels ? target.withDetails(measured) : measured;
    }).toList();
    return each.size() == 1
        ? each.getFirst()
        : withMeasures(start, tally::value).with(Score.TARGETS, IntStream.range(0, each.size())
            .mapToObj(index -> each.get(index).with(Score.TARGET, targets.get(index).name())).toList());
  }

  private Score withMeasures(Score start, ToDoubleFunction<Measure> values) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    measures.forEach(measure -> fields.put(measure.name(), measure.of(values.applyAsDouble(measure)).shown()));
    return start.withAll(fields);
  }

  /** The rule with the lowest error on these very rows, so that luck favours the rule and not the network. */
  private Baseline baseline() {
    if (baseline == null) {
      Map<String, RowTally> rules = new LinkedHashMap<>();
      History history = rows.history();
      if (history != null) {
        history.naive().forEach((name, outputs) -> rules.put(name, tally(outputs, false)));
      }
      rules.put(targets.getFirst().labels().isEmpty() ? "mean" : "commonest class",
          byTarget((target, actual) -> target.labels().isEmpty()
              ? new NumberTally(rows, actual, _ -> target.mean())
              : new ClassTally(target, rows, actual, Classifiers.commonest(target, rows.rows()))));
      Map.Entry<String, RowTally> best = Collections.min(rules.entrySet(),
          Map.Entry.comparingByValue(RowTally.BEST_FIRST));
      baseline =
          new Baseline(best.getValue(), describe(Score.EMPTY.with(Score.NAME, best.getKey()), best.getValue(), 0));
    }
    return baseline;
  }

  private RowTally tally(float[][] outputs, boolean logits) {
    return byTarget((target, actual) -> switch (target.head()) {
      case Head.Classes head ->
        new ClassTally(target, rows, actual, Classifiers.network(new ClassOutputs(head, logits), outputs, rows.rows()));
      case Head.Numeric head ->
        new NumberTally(rows, actual, row -> rows.value(head, outputs[head.firstOutput()][row], row));
    });
  }

  private RowTally byTarget(BiFunction<LearnedTarget, double[], TargetTally> tally) {
    return new RowTally(rows,
        IntStream.range(0, targets.size()).mapToObj(index -> tally.apply(targets.get(index), truth.values()[index]))
            .toList());
  }

  private boolean finite(float[][] outputs) {
    for (float[] output : outputs) {
      for (int row = 0; row < rows.rows(); row++) {
        if (!Float.isFinite(output[row])) {
          return false;
        }
      }
    }
    return true;
  }
}
