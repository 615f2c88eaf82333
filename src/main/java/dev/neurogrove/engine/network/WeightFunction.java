package dev.neurogrove.engine.network;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.neurogrove.engine.kernel.Combinations;
import dev.neurogrove.engine.kernel.InstructionWeights;
import dev.neurogrove.engine.kernel.InstructionWeights.Form;
import dev.neurogrove.engine.kernel.Instructions;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.kernel.WeightedSum;
import java.util.Arrays;

/** Combines a neuron's inputs x and weights w into one value. Below, p = w x. With no inputs, each gives 0. */
public enum WeightFunction {

  /** Σ p. */
  INNER_PRODUCT("innerProduct", new Form(0, 1, 0, 0)),
  /** √Σ (w - x)². */
  EUCLIDEAN_DISTANCE("euclideanDistance", new Form(1, 0, 0, 1)),
  /** Π p. */
  PRODUCT("product", new Form(1, 0, 0, 1)),
  /** The sum of (first p - p) over the other inputs. */
  SUBTRACTIVE("subtractive", new Form(0, -1, 1, 0)),
  /** The population standard deviation of the p. */
  STANDARD_DEVIATION("standardDeviation", new Form(1, 0, 0, 1)),
  MINIMUM("minimum", new Form(-1, 0, 0, Float.NEGATIVE_INFINITY)),
  MAXIMUM("maximum", new Form(1, 0, 0, Float.NEGATIVE_INFINITY));

  /** By ordinal, for {@link InstructionWeights}. */
  static final float[] FORMS =
      InstructionWeights.table(Arrays.stream(values()).map(function -> function.form).toList());

  private final String label;
  @SuppressWarnings("ImmutableEnumChecker")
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
    return form.byScale() != 0;
  }

  /** For a sum, the factor on the p at this position among the inputs. */
  public float factor(int position, int fanIn) {
    return form.byScale() + (position == 0 ? form.firstByFanIn() * fanIn : 0);
  }

  /** Makes all the instructions' neurons give {@code scale * a} by this function. Only a sum may have no inputs. */
  public void prepareAll(Instructions instructions, float[] weights, float scale) {
    int[] codes = new int[Instructions.number(instructions.end())];
    float[] scales = new float[codes.length];
    Arrays.fill(codes, ordinal() << InstructionWeights.FORM_BIT);
    Arrays.fill(scales, scale);
    new InstructionWeights(instructions, FORMS).set(0, instructions.end(),
        Arrays.copyOf(weights, weights.length + InstructionWeights.SLACK), codes,
        scales, new float[codes.length]);
  }

  /** Works off a list of neurons that were prepared by this function. */
  void combine(Tile tile, Instructions instructions, int list) {
    switch (this) {
      case INNER_PRODUCT, SUBTRACTIVE -> WeightedSum.each(tile, instructions, list);
      case EUCLIDEAN_DISTANCE -> Combinations.distance(tile, instructions, list);
      case PRODUCT -> Combinations.product(tile, instructions, list);
      case STANDARD_DEVIATION -> Combinations.deviation(tile, instructions, list);
      case MINIMUM, MAXIMUM -> Combinations.maximum(tile, instructions, list);
    }
  }

  /** Sets one slot to {@code scale * a}, for at least one source. For work outside the hot loops. */
  public void combineOnce(Tile tile, int slot, int[] sources, float[] weights, float scale) {
    Instructions instructions = new Instructions(1, sources.length);
    int neuron = instructions.add(slot, sources, 0, sources.length);
    prepareAll(instructions, weights, scale);
    combine(tile, instructions, neuron);
  }
}
