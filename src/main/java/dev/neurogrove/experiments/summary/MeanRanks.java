package dev.neurogrove.experiments.summary;

import dev.neurogrove.experiments.summary.statistics.Friedman;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

// @formatter:off
@Schema(description = "The arms' mean ranks across problems, best first.")
record MeanRanks(
    String measure,
    @Schema(description = "Those in the mean, which are the problems on which every arm has a value.") int problems,
    List<MeanRank> arms,
    @Schema(description = "Friedman's test of whether the arms differ. Null with one problem or arm.")
    @Nullable Double pValue) {
  // @formatter:on

  record MeanRank(String arm, double meanRank) {}

  static Optional<MeanRanks> of(List<Ranking> rankings, String measure, List<String> arms) {
    List<double[]> blocks = rankings.stream()
        .filter(ranking -> ranking.measure().equals(measure) && ranking.arms().size() == arms.size()).map(ranking -> {
          Map<String, Double> ranks = ranking.arms().stream()
              .collect(Collectors.toMap(Ranking.Place::arm, Ranking.Place::rank));
          return arms.stream().mapToDouble(arm -> ranks.getOrDefault(arm, Double.NaN)).toArray();
        }).toList();
    if (blocks.isEmpty()) {
      return Optional.empty();
    }
    Friedman test = Friedman.of(blocks);
    return Optional.of(new MeanRanks(measure, blocks.size(),
        IntStream.range(0, arms.size()).mapToObj(i -> new MeanRank(arms.get(i), test.meanRanks()[i]))
            .sorted(Comparator.comparingDouble(MeanRank::meanRank)).toList(),
        test.pValue()));
  }
}
