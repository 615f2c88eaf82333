package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Texts;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which series and which times a forecast is for.
 *
 * @param group the cells that tell its series from others, if there are several
 * @param times by the key of each target, an ISO date or a number; empty where they are not known
 */
public record Stamp(@Nullable String group, Map<String, Object> times) {

  public static final Stamp NONE = new Stamp(null, Map.of());

  /** The cells of a series' columns, as in "north, bread". */
  public static @Nullable String group(List<Column> columns, int row) {
    return columns.isEmpty() ? null : columns.stream().map(column -> {
      double cell = column.get(row);
      return Double.isNaN(cell) ? "" : column.categorical() ? column.labels().get((int) cell) : Texts.plain(cell);
    }).collect(Collectors.joining(", "));
  }

  public static Object time(double time, boolean date) {
    return date ? Moment.format(time) : time == Math.rint(time) ? (Object) (long) time : (Object) time;
  }

  /** That of the first target. */
  public @Nullable Object firstTime() {
    return times.values().stream().findFirst().orElse(null);
  }

  /** Null unless the targets lie at different times. */
  public @Nullable Map<String, Object> timesIfSeveral() {
    return times.values().stream().distinct().count() > 1 ? times : null;
  }
}
