package dev.neurogrove.datasets.reading.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TalliesTest {

  @Test
  void findsEachValueOnceAndCountsWhileTheyAreFew() {
    RandomStream random = RandomStream.of(1);
    for (int different : new int[]{3, 20, 900}) {
      Tallies tallies = new Tallies(20);
      Map<Double, Integer> expected = new LinkedHashMap<>();
      for (int i = 0; i < 20_000; i++) {
        double value = random.nextInt(different) / 2.0 - 3;
        assertThat(tallies.add(value)).isEqualTo(expected.merge(value, 1, Integer::sum) == 1);
      }
      assertThat(Arrays.stream(tallies.values()).boxed()).containsExactlyElementsOf(expected.keySet());
      if (different <= 20) {
        expected.forEach((value, count) -> assertThat(tallies.count(value)).isEqualTo(count));
      }
    }
  }
}
