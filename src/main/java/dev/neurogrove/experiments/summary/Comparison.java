package dev.neurogrove.experiments.summary;

import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.experiments.summary.statistics.Estimate;
import dev.neurogrove.experiments.summary.statistics.Holm;
import dev.neurogrove.experiments.summary.statistics.SignedRanks;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Schema(description = "Two arms on one problem, paired by repetition. A run that overflowed loses its pair.")
record Comparison(
    String problem,
    String armA,
    String armB,
    String measure,
    @Schema(description = "The repetitions in which both arms have a value.") int pairs,
    @Schema(description = "The pairs in which A is better.") int winsA,
    int winsB,
    @Schema(description = "A minus B, over the pairs.") Estimate difference,
    @Schema(description = "Two-sided Wilcoxon signed-rank test, with zero differences dropped.") double pValue,
    @Schema(description = "By Holm's method, among the comparisons of this problem and measure.") double adjustedPValue,
    @Schema(description = "Rank-biserial correlation: -1 if A is always lower, 1 if B is.") double effectSize) {

  /** An arm's values by repetition, as {@link Group} gives them for tests and for means. */
  private record Side(Group group, double[] forTests, double[] forMeans) {}

  private record Pair(Side a, Side b, int count, SignedRanks test) {}

  /** Among one problem's arms: every pair, or those that have the baseline in them. */
  static List<Comparison> among(List<Group> arms, RunMeasure measure, @Nullable String baseline) {
    List<Side> sides =
        arms.stream().map(arm -> new Side(arm, arm.byRepetition(measure), arm.forMeans(measure))).toList();
    List<Pair> pairs = new ArrayList<>();
    for (int a = 0; a < arms.size(); a++) {
      if (baseline != null && !baseline.equals(arms.get(a).arm)) {
        continue;
      }
      for (int b = baseline == null ? a : 0; b < arms.size(); b++) {
        double[] differences = differences(sides.get(a).forTests, sides.get(b).forTests);
        if (a != b && differences.length > 0) {
          pairs.add(new Pair(sides.get(a), sides.get(b), differences.length, SignedRanks.of(differences)));
        }
      }
    }
    double[] adjusted = Holm.adjust(pairs.stream().mapToDouble(pair -> pair.test().pValue()).toArray());
    return IntStream.range(0, adjusted.length).mapToObj(i -> of(pairs.get(i), measure, adjusted[i])).toList();
  }

  private static Comparison of(Pair pair, RunMeasure measure, double adjustedPValue) {
    SignedRanks test = pair.test();
    boolean higher = measure.measure().direction() == Measure.Direction.HIGHER;
    return new Comparison(pair.a.group.problem.name, pair.a.group.arm, pair.b.group.arm, measure.name(), pair.count,
        higher ? test.higher() : test.lower(), higher ? test.lower() : test.higher(),
        Estimate.of(differences(pair.a.forMeans, pair.b.forMeans)), test.pValue(), adjustedPValue, test.effectSize());
  }

  /** Two runs that are both infinitely bad tie. */
  private static double[] differences(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] == b[i] ? 0 : a[i] - b[i])
        .filter(difference -> !Double.isNaN(difference)).toArray();
  }
}
