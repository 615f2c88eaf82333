package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.ColumnProfile;
import java.util.List;

/** Turns one column's cells into blocks, and profiles them on the way. */
interface ColumnBuilder {

  int MOST_COUNTS = 20;

  /**
   * Where a column stands in its file.
   *
   * @param cell the column's place in a line
   * @param named whether the file names the column
   */
  record Place(String name, int cell, boolean first, boolean named, boolean fileHasHeader) {}

  /** False if the cell does not fit what the survey decided. */
  boolean add(Line line);

  /** The cells that were added since the last block. */
  Block nextBlock();

  /** Asked after the last block. See {@link Block#LABELS}. */
  List<String> labels();

  /** Asked after the last block. */
  LastCell lastCell();

  ColumnProfile profile(List<String> warnings);

  /** A hash of the values, whichever way they were spelled. */
  byte[] digest();
}
