package dev.neurogrove.experiments.summary;

import dev.neurogrove.experiments.summary.statistics.Ranks;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

@Schema(description = "One problem's arms by their mean, best first. An arm with no value yet is left out.")
record Ranking(String problem, RunMeasure measure, List<Place> arms) {

  record Place(String arm, double mean,
      @Schema(description = "From 1. Arms that tie share the mean of their ranks.") double rank) {}

  static Ranking of(String problem, List<Group> groups, RunMeasure measure) {
    Map<String, Double> means = new LinkedHashMap<>();
    for (Group group : groups) {
      Double mean = group.estimate(measure).mean();
      if (mean != null) {
        means.put(group.arm, mean);
      }
    }
    List<String> names = List.copyOf(means.keySet());
    double[] values = means.values().stream().mapToDouble(Double::doubleValue).toArray();
    double[] ranks = Ranks.of(values);
    return new Ranking(problem, measure, IntStream.range(0, ranks.length)
        .mapToObj(i -> new Place(names.get(i), values[i], ranks[i])).sorted(Comparator.comparingDouble(Place::rank))
        .toList());
  }
}
