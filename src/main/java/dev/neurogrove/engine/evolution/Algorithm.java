package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.network.Network;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a method. It proposes networks and is told their costs, and knows nothing of where those come from. Its
 * state between generations is the checkpoint: a tree of plain records, lists and arrays that no later generation
 * changes. Fields of the algorithm itself may hold only caches, whose loss changes no result.
 *
 * @param <S> the state after a generation
 */
public interface Algorithm<S> {

  Class<S> stateType();

  /** Generation 0. */
  Proposal<S> start();

  /** The given generation, from the state after the one before it. */
  Proposal<S> step(S previous, int generation);

  Report report(S state);

  /** Whether its best only stands in for what later generations give, so that they are not measured against it. */
  default boolean hasOnlyStopgap(S state) {
    return false;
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
