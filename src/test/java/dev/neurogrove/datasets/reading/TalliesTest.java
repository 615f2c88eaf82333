package dev.neurogrove.datasets.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.datasets.table.ColumnProfile;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TalliesTest {

  @ParameterizedTest
  @ValueSource(doubles = {1, 0.1, 86_400, 1e-300})
  void countsAsAMapDoes(double step) {
    Tallies tallies = new Tallies();
    Map<Double, Integer> expected = new TreeMap<>();
    new Random(1).ints(20_000, -500, 501).mapToDouble(steps -> steps * step).forEach(value -> {
      if (!tallies.countAgain(value)) {
        tallies.countFirst(value, Double.toString(value));
      }
      expected.merge(value, 1, Integer::sum);
    });

    assertThat(tallies.counts()).isEqualTo(expected.entrySet().stream()
        .map(each -> new ColumnProfile.Count(each.getKey().toString(), each.getValue())).toList());
  }
}
