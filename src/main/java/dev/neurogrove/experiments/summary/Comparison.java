package dev.neurogrove.experiments.summary;

import dev.neurogrove.experiments.summary.statistics.Estimate;
import dev.neurogrove.experiments.summary.statistics.Holm;
import dev.neurogrove.experiments.summary.statistics.SignedRanks;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Schema(description = "Two arms on one problem, paired by repetition. Lower is better in every measure.")
record Comparison(
    String problem,
    String armA,
    String armB,
    RunMeasure measure,
    @Schema(description = "The repetitions in which both arms have a value.") int pairs,
    @Schema(description = "The pairs in which A is lower.") int winsA,
    int winsB,
    @Schema(description = "A minus B, over the pairs.") Estimate difference,
    @Schema(description = "Two-sided Wilcoxon signed-rank test, with zero differences dropped.") double pValue,
    @Schema(description = "By Holm's method, among the comparisons of this problem and measure.") double adjustedPValue,
    @Schema(description = "Rank-biserial correlation: -1 if A is always lower, 1 if B is.") double effectSize) {

  private record Pair(Group a, Group b, double[] differences, SignedRanks test) {}

  /** Among one problem's arms: every pair, or those that have the baseline in them. */
  static List<Comparison> among(List<Group> arms, RunMeasure measure, @Nullable String baseline) {
    List<double[]> values = arms.stream().map(arm -> arm.byRepetition(measure)).toList();
    List<Pair> pairs = new ArrayList<>();
    for (int a = 0; a < arms.size(); a++) {
      if (baseline != null && !baseline.equals(arms.get(a).arm)) {
        continue;
      }
      for (int b = baseline == null ? a : 0; b < arms.size(); b++) {
        double[] differences = differences(values.get(a), values.get(b));
        if (a != b && differences.length > 0) {
          pairs.add(new Pair(arms.get(a), arms.get(b), differences, SignedRanks.of(differences)));
        }
      }
    }
    double[] adjusted = Holm.adjust(pairs.stream().mapToDouble(pair -> pair.test().pValue()).toArray());
    return IntStream.range(0, adjusted.length).mapToObj(i -> of(pairs.get(i), measure, adjusted[i])).toList();
  }

  private static Comparison of(Pair pair, RunMeasure measure, double adjustedPValue) {
    SignedRanks test = pair.test();
    return new Comparison(pair.a().problem, pair.a().arm, pair.b().arm, measure, pair.differences().length,
        test.lower(), test.higher(), Estimate.of(pair.differences()), test.pValue(), adjustedPValue, test.effectSize());
  }

  private static double[] differences(double[] a, double[] b) {
    return IntStream.range(0, Math.min(a.length, b.length)).mapToDouble(i -> a[i] - b[i]).filter(Double::isFinite)
        .toArray();
  }
}
