package dev.neurogrove.experiments.summary;

import dev.neurogrove.experiments.summary.statistics.Moments;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Schema(description = "One arm's mean errors on one problem as its runs went on. A run that ended sooner counts with "
    + "its last errors from there on.")
record LearningCurves(
    String problem,
    String arm,
    @Schema(description = "The runs in every point's mean.") int runs,
    @Schema(description = "True until one has succeeded. The curves are then those of the runs under way, as far as "
        + "all of them have come.") boolean provisional,
    Curve byGeneration,
    Curve byEvaluations) {

  @Schema(name = "Curves")
  record All(@Schema(description = "One for each problem and arm.") List<LearningCurves> groups) {}

  @Schema(name = "LearningCurve", description = "A part with no rows has null for its error.")
  record Curve(
      @Schema(description = "Generations or evaluations, evenly spaced from first to last.") long[] x,
      @Nullable Band trainError, @Nullable Band validationError, @Nullable Band testError) {}

  @Schema(description = "One value for each x: the mean, and its 95% Student's t interval, which takes two runs.")
  record Band(List<@Nullable Double> mean, List<@Nullable Double> low, List<@Nullable Double> high) {}

  static LearningCurves of(Group group, List<Trace> traces, int points) {
    boolean provisional = group.trials.isEmpty();
    return new LearningCurves(group.problem, group.arm, traces.size(), provisional,
        curve(traces, Trace::generations, provisional, points), curve(traces, Trace::evaluations, provisional, points));
  }

  private static Curve curve(List<Trace> traces, Function<Trace, Trace.Axis> axis, boolean provisional, int points) {
    long[] x = traces.isEmpty() ? new long[0] : places(traces.stream().map(axis).toList(), provisional, points);
    Moments[] train = moments(x.length);
    Moments[] validation = moments(x.length);
    Moments[] test = moments(x.length);
    for (Trace trace : traces) {
      for (int point = 0; point < x.length; point++) {
        int step = axis.apply(trace).stepAt(x[point]);
        train[point].add(trace.train()[step]);
        validation[point].add(trace.validation()[step]);
        test[point].add(trace.test()[step]);
      }
    }
    return new Curve(x, band(train), band(validation), band(test));
  }

  /** They start once every run has a value, so that the same runs are in the mean all along. */
  private static long[] places(List<Trace.Axis> axes, boolean provisional, int points) {
    long first = axes.stream().mapToLong(axis -> axis.starts()[0]).max().orElseThrow();
    LongStream ends = axes.stream().mapToLong(Trace.Axis::end);
    long span = (provisional ? ends.min() : ends.max()).orElseThrow() - first;
    long gaps = Math.min(span, points - 1L);
    return LongStream.rangeClosed(0, gaps).map(i -> first + span * i / Math.max(1, gaps)).toArray();
  }

  private static Moments[] moments(int points) {
    return Stream.generate(Moments::new).limit(points).toArray(Moments[]::new);
  }

  private static @Nullable Band band(Moments[] points) {
    return Arrays.stream(points).allMatch(point -> point.count() == 0)
        ? null
        : new Band(each(points, Moments::mean), each(points, Moments::low), each(points, Moments::high));
  }

  private static List<@Nullable Double> each(Moments[] points, Function<Moments, @Nullable Double> value) {
    return Arrays.stream(points).<@Nullable Double>map(value).toList();
  }
}
