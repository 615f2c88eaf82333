package dev.neurogrove.engine.random;

/**
 * Marsaglia and Tsang's ziggurat for the standard normal distribution. The bell is covered by strips of equal area,
 * and 98 draws in 100 fall where a strip lies wholly under it, at the cost of one random number. The rest use
 * StrictMath, so that no platform changes a draw.
 */
final class Ziggurat {

  private static final int STRIPS = 256;
  private static final double TAIL_START = 3.654152885361009;
  private static final double STRIP_AREA = 0.004928673233974655;

  /** Half the width of each strip, from the base up. The base strip's width includes the area of the tail. */
  private static final double[] EDGE = new double[STRIPS + 1];
  private static final double[] HEIGHT = new double[STRIPS + 1];

  static {
    EDGE[0] = STRIP_AREA / bell(TAIL_START);
    EDGE[1] = TAIL_START;
    for (int strip = 1; strip < STRIPS - 1; strip++) {
      EDGE[strip + 1] = Math.sqrt(-2 * StrictMath.log(STRIP_AREA / EDGE[strip] + bell(EDGE[strip])));
    }
    for (int strip = 0; strip <= STRIPS; strip++) {
      HEIGHT[strip] = bell(EDGE[strip]);
    }
  }

  private Ziggurat() {}

  static double next(RandomStream random) {
    long bits = random.nextLong();
    int strip = (int) bits & (STRIPS - 1);
    double x = (bits >> 11) * 0x1p-52 * EDGE[strip];
    return Math.abs(x) < EDGE[strip + 1] ? x : nearTheCurve(random, strip, x);
  }

  private static double nearTheCurve(RandomStream random, int strip, double x) {
    if (strip == 0) {
      return Math.copySign(tail(random), x);
    }
    double y = HEIGHT[strip] + random.nextDouble() * (HEIGHT[strip + 1] - HEIGHT[strip]);
    return y < bell(x) ? x : next(random);
  }

  private static double tail(RandomStream random) {
    while (true) {
      double beyond = -StrictMath.log(1 - random.nextDouble()) / TAIL_START;
      if (-2 * StrictMath.log(1 - random.nextDouble()) > beyond * beyond) {
        return TAIL_START + beyond;
      }
    }
  }

  private static double bell(double x) {
    return StrictMath.exp(-x * x / 2);
  }
}
