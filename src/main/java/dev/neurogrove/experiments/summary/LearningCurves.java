package dev.neurogrove.experiments.summary;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.platform.statistics.Moments;
import dev.neurogrove.runs.store.RunState;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Schema(description = "One arm's mean errors or fitness on one problem as its runs went on. A run that ended sooner "
    + "counts with its last values from there on.")
record LearningCurves(
    String problem,
    String arm,
    @Schema(description = "The runs in every point's mean.") int runs,
    @Schema(description = "True until one has succeeded. The curves are then those of the runs under way, as far as "
        + "all of them have come.") boolean provisional,
    @Schema(description = "Whether they are those of cancelled runs, since no others have any.") boolean cancelled,
    Curve byGeneration,
    Curve byEvaluations) {

  @Schema(name = "Curves")
  record All(@Schema(description = "One for each problem and arm.") List<LearningCurves> groups,
      @Schema(description = "Those that any of the groups has a curve of.") List<MeasureView> measures) {}

  @Schema(name = "LearningCurve", description = "A band for each measure. A part with no rows has null for its error.")
  record Curve(
      @Schema(description = "Generations or evaluations, evenly spaced from first to last.") long[] x,
      @Schema(hidden = true) @JsonAnyGetter Map<String, @Nullable Band> bands) {}

  @Schema(description = "One value for each x: the mean, and its 95% Student's t interval, which takes two runs.")
  record Band(List<@Nullable Double> mean, List<@Nullable Double> low, List<@Nullable Double> high) {}

  static LearningCurves of(Group group, List<Trace> traces, List<Measure> measures, int points) {
    boolean provisional = group.succeeded().isEmpty();
    // A table's curves name the error on each part, also where there is none.
    Set<String> named = group.problem.measures().stream().filter(each -> each.part() != null).map(RunMeasure::name)
        .collect(Collectors.toSet());
    List<Measure> own = measures.stream().filter(measure -> named.contains(measure.name())
        || traces.stream().anyMatch(trace -> trace.series().containsKey(measure))).toList();
    return new LearningCurves(group.problem.name, group.arm, traces.size(), provisional,
        group.drawn().stream().anyMatch(run -> run.state() == RunState.CANCELLED),
        curve(traces, own, Trace::generations, provisional, points),
        curve(traces, own, Trace::evaluations, provisional, points));
  }

  long bytes() {
    return 1000 + (byGeneration.x.length + byEvaluations.x.length) * (8 + 64L * byGeneration.bands.size());
  }

  private static Curve curve(List<Trace> traces, List<Measure> measures, Function<Trace, Trace.Axis> axis,
      boolean provisional, int points) {
    long[] x = traces.isEmpty() ? new long[0] : places(traces.stream().map(axis).toList(), provisional, points);
    Map<String, @Nullable Band> bands = new LinkedHashMap<>();
    measures.forEach(measure -> bands.put(measure.name(), band(traces, measure, axis, x)));
    return new Curve(x, bands);
  }

  /** They start once every run has a value, so that the same runs are in the mean all along. */
  private static long[] places(List<Trace.Axis> axes, boolean provisional, int points) {
    long first = axes.stream().mapToLong(axis -> axis.starts()[0]).max().orElseThrow();
    LongStream ends = axes.stream().mapToLong(Trace.Axis::end);
    long span = (provisional ? ends.min() : ends.max()).orElseThrow() - first;
    long gaps = Math.min(span, points - 1L);
    return LongStream.rangeClosed(0, gaps).map(i -> first + span * i / Math.max(1, gaps)).toArray();
  }

  private static @Nullable Band band(List<Trace> traces, Measure measure, Function<Trace, Trace.Axis> axis, long[] x) {
    double worst = Trace.worst(traces, measure);
    if (Double.isNaN(worst)) {
      return null;
    }
    List<Moments> points = Stream.generate(Moments::new).limit(x.length).toList();
    for (Trace trace : traces) {
      double[] values = trace.values(measure, worst);
      for (int point = 0; values != null && point < x.length; point++) {
        points.get(point).add(values[axis.apply(trace).stepAt(x[point])]);
      }
    }
    return new Band(each(points, Moments::mean), each(points, Moments::low), each(points, Moments::high));
  }

  private static List<@Nullable Double> each(List<Moments> points, Function<Moments, @Nullable Double> value) {
    return points.stream().<@Nullable Double>map(value).toList();
  }
}
