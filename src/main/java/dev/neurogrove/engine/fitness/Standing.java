package dev.neurogrove.engine.fitness;

import dev.neurogrove.engine.network.Network;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a run stands after a generation, as its fitness sees it. It is part of the checkpoint.
 *
 * @param champion the run's result so far, where that is not the algorithm's best, whose evaluation may have been lucky
 * @param evaluations those that the fitness has made of its own accord since the run began, to choose a champion
 * @param solved whether the run ends because its task is done
 * @param failure why there is no result so far, in words for the user
 * @param notes what else the fitness wants back in the next generation
 */
public record Standing(List<Measurement> measurements, @Nullable Network champion, long evaluations, boolean solved,
    @Nullable String failure, Map<String, Double> notes) {

  public static Standing of(List<Measurement> measurements, @Nullable String failure) {
    return new Standing(measurements, null, 0, false, failure, Map.of());
  }
}
