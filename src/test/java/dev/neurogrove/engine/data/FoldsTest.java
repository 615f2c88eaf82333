package dev.neurogrove.engine.data;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

  @Test
  void aLargeTableOfFewGroupsHoldsOutSeveralOfEachClass() {
    int[] groups = IntStream.range(0, 60_000).map(row -> row % 20).toArray();
    float[][] names = new float[1][groups.length];
    float[][] classes = new float[1][groups.length];
    for (int row = 0; row < groups.length; row++) {
      names[0][row] = groups[row];
      classes[0][row] = groups[row] % 2;
    }

    float[] heldOut = Folds.of(new Patterns(groups.length, names, classes), null, groups, new Head.Classes(0, 1))
        .allHeldOut().inputs()[0];

    assertThat(IntStream.range(0, heldOut.length).map(row -> (int) heldOut[row]).distinct().map(group -> group % 2))
        .containsExactlyInAnyOrder(0, 0, 1, 1);
  }

  @ParameterizedTest
  @CsvSource({"200, 100", "2, 1000"})
  void aLargeTableHoldsOutEnoughOfARareClass(int oneIn, int heldOutOfIt) {
    float[][] classes = new float[1][100_000];
    IntStream.range(0, 100_000 / oneIn).forEach(row -> classes[0][row * oneIn] = 1);

    Patterns heldOut =
        Folds.of(new Patterns(100_000, classes, classes), null, null, new Head.Classes(0, 1)).allHeldOut();

    assertThat(IntStream.range(0, heldOut.rows()).filter(row -> heldOut.targets()[0][row] == 1)).hasSize(heldOutOfIt);
  }
}
