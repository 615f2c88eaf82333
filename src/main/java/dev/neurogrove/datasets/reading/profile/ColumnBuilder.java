package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.values.BadCell;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.table.Block;

/** Turns one column's cells into blocks, and profiles them on the way. */
interface ColumnBuilder {

  int MOST_COUNTS = 20;

  void add(Cell cell) throws BadCell;

  /** Hands on what is left of the current block. */
  void endBlock();

  /** Roughly the memory that it holds. */
  long bytes();

  /** Comes after the last block, and hands on the {@link Block#LABELS}. */
  BuiltColumn finish();

  /** Where one column's blocks go. */
  interface Output {
    void append(int index, byte[] bytes);
  }
}
