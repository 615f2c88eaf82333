package dev.neurogrove.problems.coding;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Schema(
    description = "Makes a number of a forecast relative to its own column's past: it counts as (x - base) / scale. "
        + "The base is the sum of `weights` times the values at `lags`. The scale is the mean absolute value at "
        + "`scaleLags`, but at least `floor`.")
public record Anchor(List<Integer> lags, List<Double> weights, List<Integer> scaleLags, double floor) {

  /** The lags that it reads, ascending. */
  public List<Integer> allLags() {
    return Stream.concat(lags.stream(), scaleLags.stream()).distinct().sorted().toList();
  }

  double[] bases(Lagged cells) {
    double[] bases = new double[cells.at(lags.getFirst()).size()];
    for (int term = 0; term < lags.size(); term++) {
      ColumnView values = cells.at(lags.get(term));
      double weight = weights.get(term);
      Arrays.setAll(bases, i -> bases[i] + weight * values.get(i));
    }
    return bases;
  }

  double[] scales(Lagged cells) {
    double[] scales = new double[cells.at(lags.getFirst()).size()];
    for (int lag : scaleLags) {
      ColumnView values = cells.at(lag);
      Arrays.setAll(scales, i -> scales[i] + Math.abs(values.get(i)));
    }
    Arrays.setAll(scales, i -> Math.max(floor, scales[i] / Math.max(1, scaleLags.size())));
    return scales;
  }

  /** With no anchor, the values stay as they are. */
  static ColumnView relative(@Nullable Anchor anchor, ColumnView values, Lagged cells) {
    if (anchor == null) {
      return values;
    }
    double[] relative = anchor.bases(cells);
    double[] scales = anchor.scales(cells);
    Arrays.setAll(relative, i -> (values.get(i) - relative[i]) / scales[i]);
    return ColumnView.of(relative);
  }

  static List<String> keys(@Nullable Anchor anchor, String column) {
    return anchor == null ? List.of() : anchor.allLags().stream().map(lag -> Input.key(column, lag)).toList();
  }
}
