package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.network.Network;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a method. Its state between steps is the checkpoint: a tree of plain records, lists and arrays that no
 * step changes. Fields of the algorithm itself may hold only caches, whose loss changes no result.
 *
 * @param <S> the state after a generation
 */
public interface Algorithm<S> {

  Class<S> stateType();

  /** Generation 0. */
  S start();

  /** The given generation, from the state after the one before it. */
  S step(S previous, int generation);

  Report report(S state);

  /** The reported network's cost on these rows, where the state knows it. That spares scoring it a second time. */
  default @Nullable Cost knownCost(S state, Patterns rows) {
    return null;
  }

  /** The networks that trade error against size, smallest first, where the method keeps them. */
  default List<Network> front(S state) {
    return List.of();
  }

  /** The error that the method expects on unseen rows of its best network, or of one on its front, if it can tell. */
  default @Nullable Double estimatedError(S state, Network network) {
    return null;
  }
}
