package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Column;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A column's cells for some examples, without a copy.
 *
 * @param back how far before its row each example's cell lies
 * @param earliest for each example, the row before which its cells are missing; null if no row lies so far back
 */
public record ColumnView(Column column, int[] rows, int back, int @Nullable [] earliest) {

  public static ColumnView of(Column column, int[] rows) {
    return new ColumnView(column, rows, 0, null);
  }

  public static ColumnView of(double[] numbers) {
    return of(Column.numbers(numbers), IntStream.range(0, numbers.length).toArray());
  }

  public static ColumnView missing(int examples) {
    return of(Column.numbers(new double[]{Double.NaN}), new int[examples]);
  }

  public int size() {
    return rows.length;
  }

  public double get(int example) {
    int row = rows[example] - back;
    return earliest != null && row < earliest[example] ? Double.NaN : column.get(row);
  }
}
