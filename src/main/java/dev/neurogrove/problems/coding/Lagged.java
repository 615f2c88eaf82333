package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Timeline;
import java.util.Arrays;

/** One column's cells for some examples, at any lag. Outside a forecast there is only lag 1, the row itself. */
@FunctionalInterface
public interface Lagged {

  ColumnView at(int lag);

  static Lagged ofRows(Column column, int[] rows) {
    return _ -> ColumnView.of(column, rows);
  }

  /** The column is by slot, and the slots are those of lag 1. No lag reaches into another series. */
  static Lagged ofSeries(Column column, int[] slots, Timeline timeline) {
    int[] starts = Arrays.stream(slots).map(timeline::startOf).toArray();
    return lag -> new ColumnView(column, slots, lag - 1, starts);
  }
}
