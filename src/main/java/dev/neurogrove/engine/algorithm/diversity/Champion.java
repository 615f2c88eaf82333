package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.network.Network;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The best whole solution so far.
 *
 * @param layerChange how far each layer is from that of the generation before; zeros in generation 0
 */
public record Champion(float[][] solution, Network network, Cost cost, float[] layerChange) {

  /** The champion after a generation whose best was the challenger. On a tie the holder stays. */
  public static Champion after(@Nullable Champion holder, float[][] challenger, Cost cost, Genome genome) {
    if (holder != null && holder.cost.compareTo(cost) <= 0) {
      return new Champion(holder.solution, holder.network, holder.cost, new float[genome.depth()]);
    }
    float[][] solution = new float[challenger.length][];
    for (int part = 0; part < solution.length; part++) {
      solution[part] = challenger[part].clone();
    }
    return new Champion(solution, genome.decode(solution), cost,
        genome.layerChange(holder == null ? solution : holder.solution, solution));
  }

  /** Those of a generation that ends with this champion. */
  public List<Measurement> measurements(double diversity) {
    return List.of(Measures.LAYER_CHANGE.of(layerChange), Measures.DIVERSITY.of(diversity));
  }
}
