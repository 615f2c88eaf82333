package dev.neurogrove.engine.random;

import java.util.Arrays;

/**
 * SplitMix64, with every derived draw spelled out here so that no JDK or library update can change a trajectory.
 * Streams are named by keys such as (seed, generation, purpose, index), so no generator state is ever saved.
 */
public final class RandomStream {

  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  private long state;

  private RandomStream(long state) {
    this.state = state;
  }

  public static RandomStream of(long seed, long generation, long purpose, long index) {
    return new RandomStream(derive(derive(derive(seed, generation), purpose), index));
  }

  public static RandomStream of(long seed) {
    return new RandomStream(mix(seed));
  }

  /** Hashes a key into a seed. Unlike a sum, neighbouring seeds then share no derived seed. */
  public static long derive(long seed, long key) {
    return mix(mix(seed + GOLDEN_GAMMA) + key * GOLDEN_GAMMA);
  }

  public long nextLong() {
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  /** Uniform in [0, bound), with a bias below bound / 2^64. */
  public int nextInt(int bound) {
    return (int) Math.unsignedMultiplyHigh(nextLong(), bound);
  }

  /** Uniform in [0, 1). */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  public float nextFloat(float low, float high) {
    return low + (high - low) * ((int) (nextLong() >>> 40) * 0x1p-24f);
  }

  public boolean chance(double probability) {
    return nextDouble() < probability;
  }

  /**
   * 64 independent chances at once: each bit is set with the given probability. Every bit stands for a uniform
   * number that is compared with the probability digit by digit, and each random word settles half of those left.
   */
  public long nextBits(double probability) {
    if (probability >= 1) {
      return -1;
    }
    long set = 0;
    long open = -1;
    for (long digits = (long) (probability * 0x1p63) << 1; digits != 0 && open != 0; digits <<= 1) {
      long settled = open & nextLong();
      set |= settled & (digits >> 63);
      open ^= settled;
    }
    return set;
  }

  public double nextGaussian() {
    return Ziggurat.next(this);
  }

  /** So many of the choices, with replacement. */
  public <T> T[] draw(T[] choices, int count) {
    T[] drawn = Arrays.copyOf(choices, count);
    Arrays.setAll(drawn, _ -> choices[nextInt(choices.length)]);
    return drawn;
  }

  public void shuffle(int[] values) {
    for (int last = values.length - 1; last > 0; last--) {
      int other = nextInt(last + 1);
      int value = values[last];
      values[last] = values[other];
      values[other] = value;
    }
  }

  /** The numbers below {@code size} in random order. */
  public int[] permutation(int size) {
    int[] order = new int[size];
    for (int i = 0; i < size; i++) {
      order[i] = i;
    }
    shuffle(order);
    return order;
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
