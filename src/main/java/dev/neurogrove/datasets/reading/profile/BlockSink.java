package dev.neurogrove.datasets.reading.profile;

/** Takes a table's blocks as they are read, so that the table is never in memory as a whole. */
public interface BlockSink {

  /** Takes a block in its stored form, or the next part of one. */
  void append(int column, int index, byte[] bytes);

  /** Forgets the blocks of this column and all after it, which will be read again. */
  void dropFrom(int column);
}
