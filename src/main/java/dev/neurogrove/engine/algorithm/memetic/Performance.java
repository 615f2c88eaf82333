package dev.neurogrove.engine.algorithm.memetic;

/**
 * How well a network does, or is expected to do, on rows that it has not seen.
 *
 * @param loss the mean loss, which steers the search
 * @param wrong for classes, the share of rows that it gets wrong, which is only reported
 */
record Performance(double loss, double wrong) {

  static final Performance PERFECT = new Performance(0, 0);
  static final Performance WORST = new Performance(Double.POSITIVE_INFINITY, 1);

  Performance plus(Performance other) {
    return new Performance(loss + other.loss, wrong + other.wrong);
  }

  Performance minus(Performance other) {
    return new Performance(loss - other.loss, wrong - other.wrong);
  }
}
