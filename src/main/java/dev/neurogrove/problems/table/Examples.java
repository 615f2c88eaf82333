package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Timeline;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The rows that a problem can learn from and be scored on.
 *
 * @param targetRows the row that holds each example's targets; with several horizons, the first's
 * @param inputRows where each example's inputs are: the same row, or for a forecast the time slot of lag 1
 */
record Examples(int[] targetRows, int[] inputRows, int withoutTarget, int withoutHistory) {

  static Examples ofRows(int[] order, List<Column> targets) {
    int[] rows = Arrays.stream(order).filter(hasTargets(targets)).toArray();
    return new Examples(rows, rows, order.length - rows.length, 0);
  }

  /** A forecast is made from a step whose own targets are known. Gaps further back are filled from before them. */
  static Examples ofSeries(Timeline timeline, Window window, List<Column> targets) {
    IntPredicate hasTargets = hasTargets(targets);
    IntPredicate known = row -> row >= 0 && hasTargets.test(row);
    int[] origins = IntStream.range(0, timeline.seriesCount()).flatMap(series -> {
      int end = timeline.starts()[series + 1];
      int firstKnown = IntStream.range(timeline.starts()[series], end)
          .filter(slot -> known.test(timeline.rowAt()[slot])).findFirst().orElse(end);
      return IntStream.range(firstKnown + window.lags().getLast() - 1, end);
    }).filter(slot -> known.test(timeline.rowAt()[slot])
        && window.horizons().stream().allMatch(horizon -> known.test(timeline.rowAfter(slot, horizon)))).toArray();
    int rows = targets.getFirst().rows();
    int withTargets = (int) IntStream.range(0, rows).filter(hasTargets).count();
    return new Examples(Arrays.stream(origins).map(slot -> timeline.rowAfter(slot, window.horizons().getFirst()))
        .toArray(), origins, rows - withTargets, withTargets - origins.length);
  }

  static IntPredicate hasTargets(List<Column> targets) {
    return row -> {
      for (Column target : targets) {
        if (Double.isNaN(target.get(row))) {
          return false;
        }
      }
      return true;
    };
  }

  int count() {
    return targetRows.length;
  }

  /** These examples in this order. */
  Examples only(int[] chosen) {
    return new Examples(select(targetRows, chosen), select(inputRows, chosen), withoutTarget, withoutHistory);
  }

  Examples where(IntPredicate ofTargetRow) {
    return only(IntStream.range(0, count()).filter(example -> ofTargetRow.test(targetRows[example])).toArray());
  }

  /** By a key for each row of the table; examples with equal keys keep their order. */
  Examples sortedBy(double[] keyOfRow) {
    return only(Timeline.order(Arrays.stream(targetRows).mapToDouble(row -> keyOfRow[row]).toArray(),
        IntStream.range(0, count()).toArray()));
  }

  /** Those whose targets lie in the first so many rows, and then the others. */
  Examples ownFirst(int ownRows) {
    return only(IntStream.concat(IntStream.range(0, count()).filter(example -> targetRows[example] < ownRows),
        IntStream.range(0, count()).filter(example -> targetRows[example] >= ownRows)).toArray());
  }

  static int[] select(int[] rows, int[] examples) {
    int[] selected = new int[examples.length];
    for (int i = 0; i < selected.length; i++) {
      selected[i] = rows[examples[i]];
    }
    return selected;
  }
}
