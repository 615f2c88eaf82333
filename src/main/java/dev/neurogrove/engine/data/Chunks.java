package dev.neurogrove.engine.data;

import dev.neurogrove.engine.vectors.Vectors;

/**
 * Cuts rows into the pieces that threads share. The cuts depend on the row count alone and the pieces' sums are added
 * in order, so the number of threads changes nothing.
 */
public record Chunks(int rows, int size) {

  private static final int MIN_ROWS = 2048;
  private static final int MAX_CHUNKS = 32;

  public static Chunks of(int rows) {
    int count = Math.clamp(rows / MIN_ROWS, 1, MAX_CHUNKS);
    // An even number of pieces keeps two threads equally busy.
    int pieces = count == 1 ? 1 : count + count % 2;
    return new Chunks(rows, Math.max(1, Math.ceilDiv(rows, pieces * Vectors.TILE_ROWS)) * Vectors.TILE_ROWS);
  }

  public int count() {
    return Math.ceilDiv(rows, size);
  }

  public int start(int chunk) {
    return chunk * size;
  }

  public int end(int chunk) {
    return Math.min(rows, start(chunk) + size);
  }
}
