package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes an algorithm from checkpoint to checkpoint. A resumed run takes the same path as an unbroken one, because
 * the checkpoint is all that passes from one generation to the next.
 */
public final class Search<S> {

  /** Raised by any change that alters a result for the same seed. Checkpoints of other versions cannot be resumed. */
  public static final int ENGINE_VERSION = 2;

  private final Algorithm<S> algorithm;
  private final @Nullable StopRules rules;
  private final Observer observer;
  private final Fingerprints fingerprints = new Fingerprints();

  private Search(Algorithm<S> algorithm, @Nullable StopRules rules, Observer observer) {
    this.algorithm = algorithm;
    this.rules = rules;
    this.observer = observer;
  }

  public static Search<?> of(Arm arm, SplitData data, long seed, Workers workers) {
    return new Search<>(arm.prepare(data.training(), seed, workers), arm.stop(),
        new Observer(data, arm.learnValidationRows(), workers));
  }

  public Class<S> stateType() {
    return algorithm.stateType();
  }

  /** Works out the generation after the given checkpoint, or generation 0 where there is none. */
  public Checkpoint<S> advance(@Nullable Checkpoint<S> from) {
    long began = System.nanoTime();
    int number = from == null ? 0 : from.last().generation() + 1;
    S state = from == null ? algorithm.start() : algorithm.step(from.state(), number);
    Generation metrics = observer.observe(number, algorithm.report(state), rows -> algorithm.knownCost(state, rows));
    byte[] history = fingerprints.extend(from == null ? new byte[0] : from.history(), metrics);
    double seconds = (System.nanoTime() - began) / 1e9 + (from == null ? 0 : from.seconds());
    if (from == null || Double.compare(metrics.bestCost(), from.lowestCost()) < 0) {
      return new Checkpoint<>(state, metrics, history, metrics.bestCost(), 0, seconds);
    }
    return new Checkpoint<>(state, metrics, history, from.lowestCost(), from.staleGenerations() + 1, seconds);
  }

  /** Why the search ends at this checkpoint, or null when it goes on. */
  public @Nullable StopReason stopReason(Checkpoint<S> at) {
    StopReason early = rules == null ? null : rules.reached(at.last(), at.staleGenerations(), at.seconds());
    return early == null && algorithm.report(at.state()).last() ? StopReason.COMPLETED : early;
  }

  /**
   * The best so far, scored on all three parts.
   *
   * @throws RunFailure if no network has given finite outputs
   */
  public Outcome outcome(Checkpoint<S> at) {
    if (Double.isNaN(at.last().trainError())) {
      throw new RunFailure("Every network's outputs overflowed on the training rows. Use fewer layers, leave out "
          + "unbounded functions such as product and identity, or look for extreme values in the data.");
    }
    Outcome.Scored best = score(at, algorithm.report(at.state()).best());
    List<Outcome.Scored> front = algorithm.front(at.state()).stream().map(network -> score(at, network)).toList();
    return new Outcome(best, front, fingerprints.close(at.history(), best.network()), at.last().evaluations());
  }

  private Outcome.Scored score(Checkpoint<S> at, Network network) {
    return observer.score(network, algorithm.estimatedError(at.state(), network));
  }
}
