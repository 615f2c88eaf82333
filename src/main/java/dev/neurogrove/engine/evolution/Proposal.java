package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import java.util.function.Function;

/**
 * A point in a generation: networks whose costs the algorithm waits for, or the generation's end. A proposal follows
 * from the last checkpoint and the costs told since, so a run can be put away here and made again from those two.
 *
 * @param <S> the algorithm's state after a generation
 */
public sealed interface Proposal<S> {

  /** Asks for the networks' costs, and goes on once it is told them, in the same order. */
  static <S> Proposal<S> ask(Candidates networks, Function<Cost[], Proposal<S>> tell) {
    return networks.size() == 0 ? tell.apply(new Cost[0]) : new Ask<>(networks, tell);
  }

  static <S> Proposal<S> done(S state) {
    return new Done<>(state);
  }

  record Ask<S>(Candidates networks, Function<Cost[], Proposal<S>> tell) implements Proposal<S> {}

  record Done<S>(S state) implements Proposal<S> {}
}
