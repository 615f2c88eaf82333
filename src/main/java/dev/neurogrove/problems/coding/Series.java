package dev.neurogrove.problems.coding;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.engine.data.History;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "How a forecast steps through time.")
public record Series(
// @formatter:off
    @Schema(description = "The column that orders the rows; absent where the file's order or `timeParts` do.")
    @Nullable String time,
    @Schema(description = "Whether the training file's dates began with the day; absent if they left no doubt.")
    @Nullable Boolean dayFirst,
    Step step,
    @Schema(description = "How many steps after lag 1 the prediction lies. With several, the first.") int horizon,
    @Schema(description = "The columns that make up the time, where there are several.")
    @Nullable List<TimePart> timeParts,
    @Schema(description = "The columns that tell several series apart.") @Nullable List<String> group,
    @Schema(description = "The steps in a season, or 1 for none. Absent in a model of format 1.")
    @Nullable Integer season) {
  // @formatter:on

  public List<String> timeColumns() {
    if (timeParts != null) {
      return timeParts.stream().map(TimePart::column).toList();
    }
    return time == null ? List.of() : List.of(time);
  }

  public List<String> groupColumns() {
    return group == null ? List.of() : group;
  }

  public int horizonOf(Target target) {
    return target instanceof Target.Numeric number && number.horizon() != null ? number.horizon() : horizon;
  }

  /** The lag that lies a whole number of seasons before a target. */
  public static int lagOfLastSeason(int season, int horizon) {
    return season - (horizon - 1) % season;
  }

  /** What forecasts take from the past of the target columns. A naive rule whose lag is not at hand is left out. */
  public History history(List<Target> targets, Function<String, Lagged> pastOfColumn) {
    double[][] bases = new double[targets.size()][];
    double[][] scales = new double[targets.size()][];
    float[][] lastValue = new float[targets.size()][];
    float[][] lastSeason = new float[targets.size()][];
    for (int i = 0; i < bases.length; i++) {
      Target.Numeric target = (Target.Numeric) targets.get(i);
      Lagged past = pastOfColumn.apply(target.column());
      ColumnView latest = past.at(1);
      ColumnView earlier = past.at(lagOfLastSeason(season == null ? 1 : season, horizonOf(target)));
      Anchor anchor = target.anchor();
      bases[i] = anchor == null ? new double[latest.size()] : anchor.bases(past);
      scales[i] = anchor == null ? DoubleStream.generate(() -> 1).limit(latest.size()).toArray() : anchor.scales(past);
      lastValue[i] = Coder.code(target, latest, past);
      // In a series' first season, the last value stands in.
      lastSeason[i] = Coder.code(target, ColumnView.of(IntStream.range(0, latest.size())
          .mapToDouble(row -> Double.isNaN(earlier.get(row)) ? latest.get(row) : earlier.get(row)).toArray()), past);
    }
    Map<String, float[][]> naive = new LinkedHashMap<>();
    naive.put("last value", lastValue);
    if (season != null && season > 1) {
      naive.put("last season", lastSeason);
    }
    naive.values().removeIf(outputs -> Arrays.stream(outputs)
        .anyMatch(output -> IntStream.range(0, output.length).allMatch(row -> Float.isNaN(output[row]))));
    // Where a single row lacks it, the rule gives the training mean.
    naive.values().stream().flatMap(Arrays::stream).forEach(output -> IntStream.range(0, output.length)
        .filter(row -> Float.isNaN(output[row])).forEach(row -> output[row] = 0));
    return new History(bases, scales, naive);
  }
}
