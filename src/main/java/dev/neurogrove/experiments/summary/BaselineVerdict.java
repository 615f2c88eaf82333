package dev.neurogrove.experiments.summary;

import dev.neurogrove.experiments.summary.statistics.SignedRanks;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Whether an arm does better than the trivial rule, in its problem's main measure.
 *
 * @param rule the rule that was the best in most runs
 * @param runsAhead the runs that beat it by more than the luck of their rows
 */
record BaselineVerdict(String rule, int runsAhead, boolean beaten) {
  private static final double LEVEL = 0.05;

  /** Null where no run has a baseline. */
  static @Nullable BaselineVerdict of(Group group) {
    RunMeasure main = group.problem.main();
    List<Trial.PartDigest> parts = group.succeeded().stream().map(trial -> trial.part(main.part())).toList();
    List<String> rules = parts.stream().map(Trial.PartDigest::baseline).filter(Objects::nonNull).toList();
    if (rules.isEmpty()) {
      return null;
    }
    int ahead = (int) parts.stream().filter(Trial.PartDigest::beatsBaseline).count();
    double[] own = group.forMeans(main);
    double[] trivial = group.forMeans(main.baseline());
    double[] excess = IntStream.range(0, own.length).mapToDouble(run -> main.measure().asCost(own[run] - trivial[run]))
        .filter(Double::isFinite).toArray();
    // Few test rows may leave each run in doubt, and yet all runs agree. On the same rows their agreement proves nothing.
    boolean clearly = 2 * ahead > rules.size()
        || (!group.problem.scoring.sameTestRows() && SignedRanks.of(excess).pValue() < LEVEL);
    return new BaselineVerdict(
        Collections.max(new TreeSet<>(rules), Comparator.comparingInt(rule -> Collections.frequency(rules, rule))),
        ahead, clearly && Arrays.stream(excess).sum() < 0);
  }
}
