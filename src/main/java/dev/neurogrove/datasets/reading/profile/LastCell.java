package dev.neurogrove.datasets.reading.profile;

import java.util.List;

/**
 * What a column's last cell says on whether the last row is a total with no label.
 *
 * @param addends how many cells other than 0 it is the sum of; 0 if it is no sum, or may well be one by chance
 * @param otherValue whether it is a number or date that differs from the sum, or a word that rows above have too
 * @param onlyGap whether it is the column's only missing cell
 */
public record LastCell(int addends, boolean otherValue, boolean onlyGap) {

  private static final int TELLING_ADDENDS = 6;

  /** Beside its sums, a total may hold means and a row number. With a gap where its label would be, less proof will do. */
  public static boolean showTotal(List<LastCell> cells) {
    long lead = cells.stream().filter(cell -> cell.addends > 0).count()
        - cells.stream().filter(LastCell::otherValue).count();
    return cells.stream().anyMatch(LastCell::onlyGap)
        ? lead >= 0 && cells.stream().mapToLong(LastCell::addends).sum() >= TELLING_ADDENDS / 2
        : lead > 0 && cells.stream().anyMatch(cell -> cell.addends >= TELLING_ADDENDS);
  }
}
