package dev.neurogrove.engine.fitness.table;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The measures of a target of classes. With two labels those of one label speak of the rarer, and else of them all. */
final class ClassTally implements TargetTally {
  static final Map<Measure, ToDoubleFunction<ClassTally>> FORMULAS = Map.of(
      Measures.ERROR, ClassTally::error,
      Measures.ACCURACY, tally -> 1 - tally.error(),
      Measures.KAPPA, ClassTally::kappa,
      Measures.BALANCED_ACCURACY,
      tally -> mean(IntStream.range(0, tally.actualWeights.length).mapToDouble(tally::recall)),
      Measures.F1, tally -> mean(tally.positiveLabels().mapToDouble(tally::f1)),
      Measures.LOG_LOSS, ClassTally::logLoss,
      Measures.AUC, tally -> tally.overRankings(LabelRanking::auc, _ -> 0.5),
      Measures.AVERAGE_PRECISION,
      tally -> tally.overRankings(LabelRanking::averagePrecision, label -> tally.actualWeights[label] / tally.weight));

  /** One row that is sure and wrong must not make the log loss infinite. */
  private static final double LEAST_PROBABILITY = Math.ulp(1.0);
  /** Stands for all the labels that the network does not know. */
  private static final String UNKNOWN = "(unknown)";

  private final LearnedTarget target;
  private final Patterns rows;
  private final double[] actual;
  private final Classifier classifier;
  private final int[] predicted;
  /** These three are by label, with one place more for the unknown ones. */
  private final double[] actualWeights;
  private final double[] predictedWeights;
  private final double[] rightWeights;
  private double wrongWeight;
  private double weight;
  private @Nullable List<LabelRanking> rankings;

  /** A network or a trivial rule, on the rows that are scored. */
  interface Classifier {
    int label(int row);

    /** For each row. */
    float[] probabilities(int label);

    double probability(int label, int row);

    /** False for raw outputs, which rank rows but have no log loss. */
    boolean calibrated();

    /** False where all rows get the same probabilities. */
    boolean ranks();
  }

  ClassTally(LearnedTarget target, Patterns rows, double[] actual, Classifier classifier) {
    this.target = target;
    this.rows = rows;
    this.actual = actual;
    this.classifier = classifier;
    predicted = new int[rows.rows()];
    actualWeights = new double[target.labels().size() + 1];
    predictedWeights = new double[actualWeights.length];
    rightWeights = new double[actualWeights.length];
    for (int row = 0; row < predicted.length; row++) {
      predicted[row] = classifier.label(row);
      weight += rows.weight(row);
      actualWeights[(int) actual[row]] += rows.weight(row);
      predictedWeights[predicted[row]] += rows.weight(row);
      rightWeights[predicted[row]] += (1 - loss(row)) * rows.weight(row);
      wrongWeight += loss(row) * rows.weight(row);
    }
  }

  @Override
  public double value(Measure measure) {
    return FORMULAS.getOrDefault(measure, _ -> Double.NaN).applyAsDouble(this);
  }

  @Override
  public double loss(int row) {
    return predicted[row] == actual[row] ? 0 : 1;
  }

  /** The same where every label counts alike, however rare. */
  double balancedLoss(int row) {
    return loss(row) / actualWeights[(int) actual[row]];
  }

  @Override
  public Score withDetails(Score score) {
    List<String> labels = new ArrayList<>(target.labels());
    if (actualWeights[labels.size()] > 0) {
      labels.add(UNKNOWN);
    }
    int[][] confusion = new int[labels.size()][labels.size()];
    for (int row = 0; row < predicted.length; row++) {
      confusion[(int) actual[row]][predicted[row]]++;
    }
    Map<String, @Nullable Object> precision = new LinkedHashMap<>();
    Map<String, @Nullable Object> recall = new LinkedHashMap<>();
    for (int label = 0; label < labels.size(); label++) {
      precision.put(labels.get(label),
          predictedWeights[label] > 0 ? rightWeights[label] / predictedWeights[label] : null);
      recall.put(labels.get(label), actualWeights[label] > 0 ? recall(label) : null);
    }
    Score detailed = score.with(TableScores.CONFUSION, confusion).with("labels", labels).with("precision", precision)
        .with("recall", recall);
    return target.labels().size() == 2 ? detailed.with("positiveLabel", labels.get(target.rarer())) : detailed;
  }

  List<LabelRanking> rankings() {
    if (rankings == null) {
      rankings = rankedLabels()
          .mapToObj(label -> new LabelRanking(target, label, rows, actual, () -> classifier.probabilities(label)))
          .toList();
    }
    return rankings;
  }

  /** @param ofATie by label, the area where all rows tie, for which none need be looked at */
  private double overRankings(ToDoubleFunction<LabelRanking> area, IntToDoubleFunction ofATie) {
    return mean(classifier.ranks() ? rankings().stream().mapToDouble(area) : rankedLabels().mapToDouble(ofATie));
  }

  /** Each label that F1 speaks of, unless all of the rows have it or none. */
  private IntStream rankedLabels() {
    return positiveLabels()
        .filter(label -> label < target.labels().size() && actualWeights[label] > 0 && actualWeights[label] < weight);
  }

  private IntStream positiveLabels() {
    return target.labels().size() == 2 ? IntStream.of(target.rarer()) : IntStream.range(0, actualWeights.length);
  }

  private double error() {
    return wrongWeight / weight;
  }

  private double kappa() {
    double chance = 0;
    for (int label = 0; label < actualWeights.length; label++) {
      chance += actualWeights[label] * predictedWeights[label] / (weight * weight);
    }
    return (Arrays.stream(rightWeights).sum() / weight - chance) / (1 - chance);
  }

  private double recall(int label) {
    return rightWeights[label] / actualWeights[label];
  }

  private double f1(int label) {
    return 2 * rightWeights[label] / (actualWeights[label] + predictedWeights[label]);
  }

  private double logLoss() {
    if (!classifier.calibrated()) {
      return Double.NaN;
    }
    double sum = 0;
    for (int row = 0; row < predicted.length; row++) {
      double probability = actual[row] < target.labels().size() ? classifier.probability((int) actual[row], row) : 0;
      sum -= rows.weight(row) * StrictMath.log(Math.max(probability, LEAST_PROBABILITY));
    }
    return sum / weight;
  }

  /** Over the labels for which the measure is defined. */
  private static double mean(DoubleStream byLabel) {
    return byLabel.filter(Double::isFinite).average().orElse(Double.NaN);
  }
}
