package dev.neurogrove.engine.network;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.engine.kernel.Combinations;
import dev.neurogrove.engine.kernel.Steps;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.kernel.WeightedSum;

/** Combines a neuron's inputs x and weights w into one value. Below, p = w x. With no inputs, each gives 0. */
public enum WeightFunction {

  /** Σ p. */
  INNER_PRODUCT("innerProduct", Form.SUM),
  /** √Σ (w - x)². */
  EUCLIDEAN_DISTANCE("euclideanDistance", Form.PLAIN),
  /** Π p. */
  PRODUCT("product", Form.PLAIN),
  /** The sum of (first p - p) over the other inputs. */
  SUBTRACTIVE("subtractive", Form.DIFFERENCES),
  /** The population standard deviation of the p. */
  STANDARD_DEVIATION("standardDeviation", Form.PLAIN),
  MINIMUM("minimum", Form.NEGATED_LARGEST),
  MAXIMUM("maximum", Form.LARGEST);

  /**
   * How a kernel wants its weights: times {@code sign + byScale * scale}, the first also {@code fanIn * firstByFanIn}
   * times the scale, and padded with a weight that changes nothing. A table, as a branch here would mispredict.
   */
  private enum Form {
    SUM(0, 1, 0, 0),
    DIFFERENCES(0, -1, 1, 0),
    PLAIN(1, 0, 0, 1),
    LARGEST(1, 0, 0, Float.NEGATIVE_INFINITY),
    NEGATED_LARGEST(-1, 0, 0, Float.NEGATIVE_INFINITY);

    final float sign;
    final float byScale;
    final float firstByFanIn;
    final float padding;

    Form(float sign, float byScale, float firstByFanIn, float padding) {
      this.sign = sign;
      this.byScale = byScale;
      this.firstByFanIn = firstByFanIn;
      this.padding = padding;
    }
  }

  private final String label;
  private final Form form;

  WeightFunction(String label, Form form) {
    this.label = label;
    this.form = form;
  }

  @JsonValue
  public String label() {
    return label;
  }

  /** Whether the function is a sum of the p, each with a fixed factor. */
  public boolean isSum() {
    return form.byScale != 0;
  }

  /** For a sum, the factor on the p at this position among the inputs. */
  public float factor(int position, int fanIn) {
    return form.byScale + (position == 0 ? form.firstByFanIn * fanIn : 0);
  }

  /** Prepares a neuron's steps to give {@code scale * a} plus their shift. Only a sum may have no inputs. */
  void prepare(Steps steps, int neuron, float[] weights, int from, float scale) {
    float factor = form.sign + form.byScale * scale;
    steps.set(neuron, weights, from, factor + form.firstByFanIn * steps.fanIn(neuron) * scale, factor, form.padding,
        form.sign * scale);
  }

  /** Works off a list of neurons that were prepared by this function. */
  void combine(Tile tile, Steps steps, int list) {
    switch (this) {
      case INNER_PRODUCT, SUBTRACTIVE -> WeightedSum.each(tile, steps, list);
      case EUCLIDEAN_DISTANCE -> Combinations.distance(tile, steps, list);
      case PRODUCT -> Combinations.product(tile, steps, list);
      case STANDARD_DEVIATION -> Combinations.deviation(tile, steps, list);
      case MINIMUM, MAXIMUM -> Combinations.maximum(tile, steps, list);
    }
  }

  /** Sets one slot to {@code scale * a}, for at least one source. For work outside the hot loops. */
  public void combineOnce(Tile tile, int slot, int[] sources, float[] weights, float scale) {
    Steps steps = new Steps(1, sources.length);
    int neuron = steps.add(slot, sources, 0, sources.length);
    prepare(steps, neuron, weights, 0, scale);
    combine(tile, steps, neuron);
  }
}
