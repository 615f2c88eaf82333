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
 * @param targetRows the row that holds each example's targets
 * @param inputRows where each example's inputs are: the same row, or for a forecast the time slot of lag 1
 */
record Examples(int[] targetRows, int[] inputRows, int withoutTarget, int withoutHistory) {

  static Examples ofRows(int[] order, List<Column> targets) {
    int[] rows = Arrays.stream(order).filter(hasTargets(targets)).toArray();
    return new Examples(rows, rows, order.length - rows.length, 0);
  }

  /** A forecast is made from a step whose own targets are known. Gaps further back are filled from before them. */
  static Examples ofSeries(Timeline timeline, Window window, List<Column> targets) {
    int[] rowAt = timeline.rowAt();
    IntPredicate hasTargets = hasTargets(targets);
    IntPredicate known = slot -> rowAt[slot] >= 0 && hasTargets.test(rowAt[slot]);
    int firstKnown = IntStream.range(0, rowAt.length).filter(known).findFirst().orElse(rowAt.length);
    int[] origins = IntStream.range(firstKnown + window.lags().getLast() - 1, rowAt.length - window.horizon())
        .filter(slot -> known.test(slot) && known.test(slot + window.horizon())).toArray();
    int rows = targets.getFirst().rows();
    int withTargets = (int) IntStream.range(0, rows).filter(hasTargets).count();
    return new Examples(Arrays.stream(origins).map(slot -> rowAt[slot + window.horizon()]).toArray(), origins,
        rows - withTargets, withTargets - origins.length);
  }

  private static IntPredicate hasTargets(List<Column> targets) {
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

  static int[] select(int[] rows, int[] examples) {
    int[] selected = new int[examples.length];
    for (int i = 0; i < selected.length; i++) {
      selected[i] = rows[examples[i]];
    }
    return selected;
  }
}
