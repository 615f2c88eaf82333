package dev.neurogrove.engine.algorithm.netgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.random.RandomStream;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;

class BreederTest {

  private static final int DRAWS = 20_000;

  private final RandomStream random = RandomStream.of(1);

  @Test
  void aBinaryTournamentFavoursEachRankByTwoSixteenthsOverTheNext() {
    List<Individual> population = IntStream.range(0, 4).mapToObj(rank -> new Individual(new long[0], rank)).toList();
    Breeder breeder = breeder("", 10);
    long[] wins = new long[4];
    for (int draw = 0; draw < DRAWS; draw++) {
      wins[(int) breeder.select(population, random).cost()]++;
    }
    assertThat(ChiSquareTest.withDefaults().test(new double[]{7, 5, 3, 1}, wins).getPValue()).isGreaterThan(0.001);
  }

  @Test
  void crossoverSwapsOneInnerStretchAndEachAsOften() {
    Breeder breeder = breeder("", 6);
    Map<Long, Long> stretches = new HashMap<>();
    for (int draw = 0; draw < DRAWS; draw++) {
      BitSet zeros = new BitSet();
      BitSet ones = BitSet.valueOf(new long[]{0b111111});
      breeder.cross(zeros, ones, random);
      assertThat(zeros.toLongArray()[0] ^ ones.toLongArray()[0]).isEqualTo(0b111111);
      stretches.merge(zeros.toLongArray()[0], 1L, Long::sum);
    }
    assertThat(stretches).containsOnlyKeys(0b10L, 0b100L, 0b1000L, 0b10000L, 0b110L, 0b1100L, 0b11000L, 0b1110L,
        0b11100L, 0b11110L);
    assertThat(stretches.values()).allMatch(count -> Math.abs(count - DRAWS / 10) < 170);
  }

  @Test
  void mutationFlipsOneBitOnAverageAndAnyAsOften() {
    Breeder breeder = breeder("", 100);
    long[] flips = new long[100];
    int total = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
      BitSet bits = new BitSet();
      breeder.mutate(bits, random);
      bits.stream().forEach(bit -> flips[bit]++);
      total += bits.cardinality();
    }
    assertThat((double) total / DRAWS).isCloseTo(1, within(0.03));
    assertThat(ChiSquareTest.withDefaults().test(flips).getPValue()).isGreaterThan(0.001);
  }

  @Test
  void sixInTenPairsAreCrossedAndTheOthersKeepTheirCost() {
    List<Individual> population = List.of(new Individual(new long[0], 0.5), new Individual(new long[]{0xff}, 0.5));
    Breeder breeder = breeder("mutationsPerChromosome: 0", 8);
    int changed = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
      Individual child = breeder.pair(population, random).getFirst();
      changed += Double.isNaN(child.cost()) ? 1 : 0;
      assertThat(population.contains(child)).isEqualTo(child.cost() == 0.5);
    }
    // Half of the pairs are one individual twice, which crossover leaves as it is.
    assertThat((double) changed / DRAWS).isCloseTo(0.6 / 2, within(0.012));
  }

  private static Breeder breeder(String settings, int length) {
    return new Breeder(Searches.arm(NetgenArm.class, settings), length);
  }
}
