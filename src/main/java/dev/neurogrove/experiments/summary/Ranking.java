package dev.neurogrove.experiments.summary;
import dev.neurogrove.experiments.summary.statistics.Ranks;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Schema(description = "One problem's arms by their mean, best first. An arm with no value yet is left out.")
record Ranking(String problem, String measure, List<Place> arms) {

  record Place(String arm, @Schema(description = "Null for an arm that never solved the task.") @Nullable Double mean,
      @Schema(description = "From 1. Arms that tie share the mean of their ranks.") double rank) {}

  static Ranking of(String problem, List<Group> groups, RunMeasure measure) {
    List<Group> ranked = new ArrayList<>();
    List<@Nullable Double> means = new ArrayList<>();
    for (Group group : groups) {
      Double mean = group.estimate(measure).mean();
      if (mean != null || (measure.part() == null && group.failures(measure) > 0)) {
        ranked.add(group);
        means.add(mean);
      }
    }
    double[] byMean = Ranks.of(IntStream.range(0, means.size()).mapToDouble(i -> {
      Double mean = means.get(i);
      return mean == null ? Double.POSITIVE_INFINITY : measure.measure().asCost(mean);
    }).toArray());
    // A mean of the evaluations to solve leaves out the runs that failed to, so their share comes first.
    double[] byFailures = Ranks.of(ranked.stream()
        .mapToDouble(group -> measure.part() == null ? (double) group.failures(measure) / group.succeeded().size() : 0)
        .toArray());
    double[] ranks =
        Ranks.of(
            IntStream.range(0, byMean.length).mapToDouble(i -> byFailures[i] * byMean.length + byMean[i]).toArray());
    return new Ranking(problem, measure.name(), IntStream.range(0, ranks.length)
        .mapToObj(i -> new Place(ranked.get(i).arm, means.get(i), ranks[i]))
        .sorted(Comparator.comparingDouble(Place::rank))
        .toList());
  }
}
