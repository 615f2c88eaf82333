package dev.neurogrove.engine.kernel;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Arithmetic on whole genomes of finite genes. No answer depends on the vector width. */
public final class GeneArithmetic {

  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  /** Summing across lanes is slow, so a distance is checked only after this many genes. */
  private static final int GENES_BETWEEN_CHECKS = 64;

  private GeneArithmetic() {}

  public static float clamp(float gene, float range) {
    return gene > range ? range : gene < -range ? -range : gene;
  }

  /** Writes {@code x + weight * (y - z)}, clamped, into the child. */
  public static void differential(float[] x, float[] y, float[] z, float weight, float range, float[] child) {
    FloatVector high = FloatVector.broadcast(SPECIES, range);
    FloatVector low = FloatVector.broadcast(SPECIES, -range);
    int gene = 0;
    for (; gene < SPECIES.loopBound(child.length); gene += LANES) {
      FloatVector moved = FloatVector.fromArray(SPECIES, y, gene).sub(FloatVector.fromArray(SPECIES, z, gene))
          .mul(weight).add(FloatVector.fromArray(SPECIES, x, gene));
      // min and max must honour NaN and -0, which takes several instructions each on x86.
      moved.blend(high, high.lt(moved)).blend(low, moved.lt(low)).intoArray(child, gene);
    }
    for (; gene < child.length; gene++) {
      child[gene] = clamp((y[gene] - z[gene]) * weight + x[gene], range);
    }
  }

  /**
   * Whether the absolute differences of the genes add up to at least the limit. The vector sum's rounding depends on
   * the width, so it decides only where it is clear of the limit by more than any rounding could make up.
   */
  public static boolean apart(float[] a, float[] b, double limit) {
    double doubt = limit * 0x1p-16;
    int bound = SPECIES.loopBound(a.length);
    double sum = 0;
    for (int gene = 0; gene < bound; gene += GENES_BETWEEN_CHECKS) {
      sum += roughDistance(a, b, gene, Math.min(gene + GENES_BETWEEN_CHECKS, bound));
      if (sum >= limit + doubt) {
        return true;
      }
    }
    sum += distance(a, b, bound);
    return (Math.abs(sum - limit) > doubt ? sum : distance(a, b, 0)) >= limit;
  }

  private static float roughDistance(float[] a, float[] b, int from, int to) {
    FloatVector sums = FloatVector.zero(SPECIES);
    for (int gene = from; gene < to; gene += LANES) {
      sums = sums.add(FloatVector.fromArray(SPECIES, a, gene).sub(FloatVector.fromArray(SPECIES, b, gene)).abs());
    }
    return sums.reduceLanes(VectorOperators.ADD);
  }

  private static double distance(float[] a, float[] b, int from) {
    double sum = 0;
    for (int gene = from; gene < a.length; gene++) {
      sum += Math.abs(a[gene] - b[gene]);
    }
    return sum;
  }
}
