package dev.neurogrove.engine.algorithm.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiversityTest {

  @Test
  void isTheMeanStandardDeviationOfTheGenes() {
    assertThat(Diversity.of(new float[][]{{1, 5, 0}, {3, 5, 0}, {1, 5, 4}, {3, 5, 4}})).isEqualTo((1 + 0 + 2) / 3.0);
    assertThat(Diversity.of(new float[][]{{0.3f}, {0.3f}, {0.3f}})).isZero();
    assertThat(Diversity.of(List.of(BitSet.valueOf(new long[]{0b01}), BitSet.valueOf(new long[]{0b11})), 2))
        .isEqualTo(0.25);
  }
}
