package dev.neurogrove.datasets.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.datasets.table.ColumnProfile;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TalliesTest {

  @ParameterizedTest
  @CsvSource({"1, 20", "1, 21", "1, 1000", "3, 1000", "0.1, 20", "0.5, 1000", "86400, 1000", "1e-300, 7"})
  void agreesWithAMap(double step, int values) {
    Tallies tallies = new Tallies();
    Map<Double, Integer> expected = new TreeMap<>();
    new Random(1).ints(20_000, -values / 4, values - values / 4).mapToDouble(steps -> steps * step).forEach(value -> {
      if (!tallies.countAgain(value)) {
        tallies.countFirst(value, Double.toString(value));
      }
      expected.merge(value, 1, Integer::sum);
    });

    assertThat(tallies.labels()).isEqualTo(expected.keySet().stream().map(Object::toString).toList());
    assertThat(tallies.counts()).isEqualTo(values > ColumnBuilder.MOST_COUNTS
        ? null
        : expected.entrySet().stream().map(each -> new ColumnProfile.Count(each.getKey().toString(), each.getValue()))
            .toList());
  }
}
