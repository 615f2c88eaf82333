package dev.neurogrove.engine.random;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistributionsTest {

  private final RandomStream random = RandomStream.of(1);

  @Test
  void gaussianDrawsAreNormalOutIntoTheTails() {
    NormalDistribution normal = NormalDistribution.of(0, 1);
    long[] counts = new long[82];
    double[] expected = new double[counts.length];
    for (int bin = 0; bin < counts.length; bin++) {
      expected[bin] = normal.probability(bin == 0 ? -99 : (bin - 41) / 10.0, bin == 81 ? 99 : (bin - 40) / 10.0);
    }
    for (int draw = 0; draw < 4_000_000; draw++) {
      counts[Math.clamp((long) Math.floor(10 * random.nextGaussian()) + 41, 0, 81)]++;
    }
    assertThat(ChiSquareTest.withDefaults().test(expected, counts).getPValue()).isGreaterThan(0.001);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.004, 0.1, 0.25, 0.9})
  void theBitsOfAWordAreIndependentChances(double probability) {
    BinomialDistribution binomial = BinomialDistribution.of(Long.SIZE, probability);
    int low = binomial.inverseCumulativeProbability(0.001);
    int high = binomial.inverseCumulativeProbability(0.999);
    double[] expected = new double[high - low + 1];
    for (int bits = 0; bits <= Long.SIZE; bits++) {
      expected[Math.clamp(bits, low, high) - low] += binomial.probability(bits);
    }
    long[] counts = new long[expected.length];
    for (int draw = 0; draw < 100_000; draw++) {
      counts[Math.clamp(Long.bitCount(random.nextBits(probability)), low, high) - low]++;
    }
    assertThat(ChiSquareTest.withDefaults().test(expected, counts).getPValue()).isGreaterThan(0.001);
  }

  @Test
  void certainChancesSetNoBitOrAll() {
    assertThat(random.nextBits(0)).isZero();
    assertThat(random.nextBits(1)).isEqualTo(-1);
  }
}
