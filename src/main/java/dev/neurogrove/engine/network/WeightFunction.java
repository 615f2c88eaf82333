package dev.neurogrove.engine.network;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.engine.kernel.Combinations;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.kernel.WeightedSum;

/** Combines a neuron's inputs x and weights w into one value. Below, p = w x. With no inputs, each gives 0. */
public enum WeightFunction {

  /** Σ p. */
  INNER_PRODUCT("innerProduct"),
  /** √Σ (w - x)². */
  EUCLIDEAN_DISTANCE("euclideanDistance"),
  /** Π p. */
  PRODUCT("product"),
  /** The sum of (first p - p) over the other inputs. */
  SUBTRACTIVE("subtractive"),
  /** The population standard deviation of the p. */
  STANDARD_DEVIATION("standardDeviation"), MINIMUM("minimum"), MAXIMUM("maximum");

  private final String label;

  WeightFunction(String label) {
    this.label = label;
  }

  @JsonValue
  public String label() {
    return label;
  }

  /** Whether the function is a sum of the p, each with a fixed factor. */
  public boolean isSum() {
    return this == INNER_PRODUCT || this == SUBTRACTIVE;
  }

  /** For a sum, the factor on the p at this position among the inputs. */
  public float factor(int position, int fanIn) {
    if (this == INNER_PRODUCT) {
      return 1;
    }
    return position == 0 ? fanIn - 1 : -1;
  }

  /** Sets a slot to {@code scale * a + shift}, for the connections from {@code from} up to {@code to}. */
  public void combine(Tile tile, int slot, int[] sources, float[] weights, int from, int to, float scale, float shift) {
    if (isSum() || from == to) {
      WeightedSum.into(tile, slot, sources, weights, from, to, scale * factor(0, to - from),
          scale * factor(1, to - from), shift);
    } else if (this == EUCLIDEAN_DISTANCE) {
      Combinations.distance(tile, slot, sources, weights, from, to, scale, shift);
    } else if (this == PRODUCT) {
      Combinations.product(tile, slot, sources, weights, from, to, scale, shift);
    } else if (this == STANDARD_DEVIATION) {
      Combinations.deviation(tile, slot, sources, weights, from, to, scale, shift);
    } else {
      Combinations.extreme(tile, slot, sources, weights, from, to, this == MAXIMUM ? 1 : -1, scale, shift);
    }
  }
}
