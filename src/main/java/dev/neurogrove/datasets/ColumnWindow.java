package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.store.StoredBlocks;
import dev.neurogrove.datasets.table.Block;
import java.io.ByteArrayOutputStream;

/** Keeps some rows of one column from the pieces of its blocks. A block of long texts is too large to decode whole. */
final class ColumnWindow {

  private final boolean holdsValues;
  private final int rows;
  private final double[] values;
  /** Where each word ends among the bytes. */
  private final int[] ends;
  private ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private byte[] words = {};
  /** The place in the window of the next cell, which is negative before the window begins. */
  private int next;

  /** @param first the window's first row, counted from the start of the first block */
  ColumnWindow(boolean holdsValues, int first, int rows) {
    this.holdsValues = holdsValues;
    this.rows = rows;
    values = new double[holdsValues ? rows : 0];
    ends = new int[holdsValues ? 0 : rows];
    next = -first;
  }

  /** Returns how many bytes of text it kept. */
  int add(StoredBlocks.Piece piece) {
    byte[] part = piece.bytes();
    if (holdsValues) {
      if (piece.index() == 0) {
        decodeValues();
      }
      bytes.writeBytes(part);
      return 0;
    }
    int before = bytes.size();
    // A block's first byte names its layout.
    for (int start = piece.index() == 0 ? 1 : 0, end = start; start < part.length && next < rows; start = ++end) {
      while (end < part.length && part[end] != '\n') {
        end++;
      }
      if (next >= 0) {
        bytes.write(part, start, end - start);
        ends[next] = bytes.size();
      }
      next += end < part.length ? 1 : 0;
    }
    return bytes.size() - before;
  }

  private void decodeValues() {
    if (bytes.size() > 0) {
      for (double value : ((Block.Numbers) Block.decode(bytes.toByteArray())).values()) {
        if (next >= 0 && next < rows) {
          values[next] = value;
        }
        next++;
      }
      bytes.reset();
    }
  }

  /** Comes after the last piece. */
  void end() {
    if (holdsValues) {
      decodeValues();
    }
    words = bytes.toByteArray();
    bytes = new ByteArrayOutputStream(0);
  }

  double value(int row) {
    return values[row];
  }

  String word(int row) {
    int start = row == 0 ? 0 : ends[row - 1];
    return new String(words, start, ends[row] - start, UTF_8);
  }

  long bytes() {
    return (long) Double.BYTES * values.length + (long) Integer.BYTES * ends.length + words.length;
  }
}
