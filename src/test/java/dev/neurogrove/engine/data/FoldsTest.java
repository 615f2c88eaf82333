package dev.neurogrove.engine.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FoldsTest {

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 5, 41})
  void noGroupIsBothLearnedAndHeldOut(int count) {
    int[] groups = IntStream.range(0, 200).map(row -> row * row % 211 % count).toArray();
    float[][] names = new float[1][groups.length];
    IntStream.range(0, groups.length).forEach(row -> names[0][row] = groups[row]);

    Folds folds = Folds.of(new Patterns(groups.length, names, names), null, groups, new Head.Numeric(0, 0, 1));

    assertThat(folds.count()).isEqualTo(Math.min(5, count));
    assertThat(folds.allHeldOut().rows()).isEqualTo(groups.length);
    for (int fold = 0; fold < folds.count(); fold++) {
      assertThat(folds.learned().get(fold).inputs()[0]).isNotEmpty()
          .doesNotContain(folds.heldOut().get(fold).inputs()[0]);
    }
  }
}
