package dev.neurogrove.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.problems.ProblemCase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInsTest extends ProblemCase {

  private Dataset builtIn(String name) {
    return catalog.find(name).orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"xor, 2, 2, 4, 4, 4", "bar-circle, 2, 2, 100, 50, 50", "u-shape, 2, 2, 100, 50, 50",
      "two-spirals, 2, 2, 194, 194, 194", "mackey-glass, 4, 1, 1000, 2000, 500", "iris, 4, 3, 75, 38, 37",
      "glass, 9, 6, 107, 54, 53"})
  void shapes(String name, int inputs, int outputs, int train, int validation, int test) {
    assertThat(problems.shape(resolve(name, ""), STANDARD))
        .isEqualTo(ProblemShape.ofTable(inputs, outputs, train, validation, test));
    assertThat(builtIn(name).warnings()).isEmpty();
  }

  @Test
  void theFiguresHaveAHundredPointsAClass() {
    for (String name : List.of("bar-circle", "u-shape")) {
      assertThat(builtIn(name).columns().get(2).counts()).map(ColumnProfile.Count::rows).containsExactly(100, 100);
    }
  }

  @Test
  void theSpiralsStartAtTheTopAndMirrorEachOther() {
    List<Object> y = catalog.cells(builtIn("two-spirals"), 1);

    assertThat(y.subList(0, 2)).containsExactly(6.5, -6.5);
    assertThat(y.get(192)).isEqualTo(0.5);
    assertThat(catalog.cells(builtIn("two-spirals"), 2).subList(0, 2)).containsExactly(1.0, 0.0);
  }

  @Test
  void mackeyGlassHasTheKnownSpreadAndItsLagsLineUp() {
    Dataset series = builtIn("mackey-glass");
    List<Object> now = catalog.cells(series, 3);

    assertThat(series.columns().get(3).numbers().mean()).isCloseTo(0.931, within(0.003));
    assertThat(series.columns().get(3).numbers().deviation()).isCloseTo(0.226, within(0.003));
    assertThat(catalog.cells(series, 0).get(18)).isEqualTo(now.getFirst());
    assertThat(catalog.cells(series, 4).getFirst()).isEqualTo(now.get(84));
  }

  @Test
  void irisAndGlassHaveTheirPublishedSummaries() {
    assertThat(builtIn("iris").columns().get(0).numbers().mean()).isCloseTo(5.843, within(0.001));
    assertThat(builtIn("glass").columns().get(9).counts()).map(ColumnProfile.Count::rows)
        .containsExactly(76, 70, 29, 17, 13, 9);
  }
}
