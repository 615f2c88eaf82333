package dev.neurogrove.problems.split;

import java.util.stream.IntStream;

/** Divides examples into training, validation and test. */
public interface Splitter {

  int PARTS = 3;

  /** The examples in a part. Where groups or folds make that depend on the seed, it is a typical number. */
  int size(int part);

  /** The examples of each part, ascending. With folds, the seed modulo their number says which is the test. */
  int[][] draw(long seed);

  /** The same division, with so many further examples as its test part. */
  default Splitter testedOn(int first, int count) {
    Splitter own = this;
    return new Splitter() {
      @Override
      public int size(int part) {
        return part == PARTS - 1 ? count : own.size(part);
      }

      @Override
      public int[][] draw(long seed) {
        int[][] parts = own.draw(seed);
        return new int[][]{parts[0], parts[1], IntStream.range(first, first + count).toArray()};
      }
    };
  }
}
