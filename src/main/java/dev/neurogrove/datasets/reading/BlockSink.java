package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Block;

/** Takes a table's blocks as they are read, so that the table is never in memory as a whole. */
public interface BlockSink {

  void accept(int column, int index, Block block);

  /** Forgets all blocks: the file is being read again. */
  void restart();
}
