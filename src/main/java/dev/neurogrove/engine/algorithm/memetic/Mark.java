package dev.neurogrove.engine.algorithm.memetic;

/**
 * How well a network does, or is expected to do, on rows that it has not seen.
 *
 * @param loss the mean loss, which steers the search
 * @param wrong for classes, the share of rows that it gets wrong, which is only reported
 */
record Mark(double loss, double wrong) {

  static final Mark PERFECT = new Mark(0, 0);
  static final Mark WORST = new Mark(Double.POSITIVE_INFINITY, 1);

  Mark plus(Mark other) {
    return new Mark(loss + other.loss, wrong + other.wrong);
  }

  Mark minus(Mark other) {
    return new Mark(loss - other.loss, wrong - other.wrong);
  }
}
