package dev.neurogrove.engine.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.random.RandomStream;
import org.junit.jupiter.api.Test;

class GeneArithmeticTest {

  private final RandomStream random = RandomStream.of(1);

  @Test
  void apartIsExactToTheLastBitAtEveryLength() {
    for (int length = 1; length < 300; length++) {
      float[] a = genes(length);
      float[] b = genes(length);
      double distance = 0;
      for (int gene = 0; gene < length; gene++) {
        distance += Math.abs(a[gene] - b[gene]);
      }
      assertThat(GeneArithmetic.apart(a, b, 0.3 * distance)).isTrue();
      assertThat(GeneArithmetic.apart(a, b, distance)).isTrue();
      assertThat(GeneArithmetic.apart(a, b, Math.nextUp(distance))).isFalse();
      assertThat(GeneArithmetic.apart(a, b, 1.1 * distance)).isFalse();
      assertThat(GeneArithmetic.apart(a, a, 0)).isTrue();
    }
  }

  @Test
  void differentialHasTheBitsOfPlainArithmeticAtEveryLength() {
    for (int length = 1; length < 70; length++) {
      float[] x = genes(length);
      float[] y = genes(length);
      float[] z = genes(length);
      float[] child = new float[length];

      GeneArithmetic.differential(x, y, z, 0.7f, 2, child);

      for (int gene = 0; gene < length; gene++) {
        assertThat(child[gene]).isEqualTo(Math.clamp(x[gene] + 0.7f * (y[gene] - z[gene]), -2, 2));
      }
    }
  }

  @Test
  void mingleTakesEachGeneFromTheSideThatItsBitNames() {
    for (int length = 1; length < 150; length++) {
      float[] a = genes(length);
      float[] b = genes(length);
      float[] child = new float[length];
      long bits = random.nextLong();

      for (int first = 0; first < length; first += Long.SIZE) {
        GeneArithmetic.mingle(a, b, bits, first, child);
      }

      for (int gene = 0; gene < length; gene++) {
        assertThat(child[gene]).isEqualTo((bits >>> gene % Long.SIZE & 1) == 1 ? b[gene] : a[gene]);
      }
    }
  }

  private float[] genes(int length) {
    float[] genes = new float[length];
    for (int gene = 0; gene < length; gene++) {
      genes[gene] = random.nextFloat(-2, 2);
    }
    return genes;
  }
}
