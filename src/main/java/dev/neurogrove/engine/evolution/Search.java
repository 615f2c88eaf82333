package dev.neurogrove.engine.evolution;

import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Fitness;
import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import java.util.ArrayList;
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
  private final Fitness fitness;
  private final @Nullable StopRules rules;
  private final Fingerprints fingerprints = new Fingerprints();

  private Search(Algorithm<S> algorithm, Fitness fitness, @Nullable StopRules rules) {
    this.algorithm = algorithm;
    this.fitness = fitness;
    this.rules = rules;
  }

  public static Search<?> of(Arm arm, Fitness fitness, long seed, Workers workers) {
    return new Search<>(arm.prepare(fitness.problem(), seed, workers), fitness, arm.stop());
  }

  public Class<S> stateType() {
    return algorithm.stateType();
  }

  /** Works out the generation after the given checkpoint, or generation 0 where there is none. */
  public Checkpoint<S> advance(@Nullable Checkpoint<S> from) {
    long began = System.nanoTime();
    int number = from == null ? 0 : from.last().generation() + 1;
    Fitness.Evaluator evaluator = fitness.begin(number, from == null ? null : from.standing());
    Answered<S> answered = answer(from == null ? algorithm.start() : algorithm.step(from.state(), number), evaluator);
    S state = answered.state();
    Report report = algorithm.report(state);
    Standing standing = evaluator.end(report.best(), report.bestCost(), report.meanCost());
    Generation measures = measures(number, report, standing, answered.overflowed());
    byte[] history = fingerprints.extend(from == null ? new byte[0] : from.history(), measures);
    double seconds = (System.nanoTime() - began) / 1e9 + (from == null ? 0 : from.seconds());
    if (from == null || algorithm.hasOnlyStopgap(from.state())
        || Double.compare(report.bestCost(), from.lowestCost()) < 0) {
      return new Checkpoint<>(state, standing, measures, history, report.bestCost(), 0, seconds);
    }
    return new Checkpoint<>(state, standing, measures, history, from.lowestCost(), from.staleGenerations() + 1,
        seconds);
  }

  private record Answered<S>(S state, int overflowed) {}

  /** Tells the algorithm the costs of what it proposes, round by round, until its generation is done. */
  private Answered<S> answer(Proposal<S> first, Fitness.Evaluator evaluator) {
    Proposal<S> proposal = first;
    int overflowed = 0;
    while (proposal instanceof Proposal.Ask<S> ask) {
      Cost[] costs = evaluator.costs(ask.networks());
      for (Cost cost : costs) {
        overflowed += cost.finite() ? 0 : 1;
      }
      proposal = ask.tell().apply(costs);
    }
    return new Answered<>(((Proposal.Done<S>) proposal).state(), overflowed);
  }

  private static Generation measures(int generation, Report report, Standing standing, int overflowed) {
    Wiring wiring = requireNonNullElse(standing.champion(), report.best()).wiring();
    List<Measurement> measurements = new ArrayList<>(standing.measurements());
    measurements.addAll(report.measurements());
    // A method that trains its networks asks for no costs, and counts for itself.
    if (Measurement.valuesOf(Measures.OVERFLOWED, measurements).length == 0) {
      measurements.add(Measures.OVERFLOWED.of(overflowed));
    }
    return new Generation(generation, report.evaluations() + standing.evaluations(), wiring.hiddenNeurons(),
        wiring.connections(), measurements);
  }

  /** Why the search ends at this checkpoint, or null when it goes on. */
  public @Nullable StopReason stopReason(Checkpoint<S> at) {
    if (at.standing().solved()) {
      return StopReason.SOLVED;
    }
    StopReason early = rules == null ? null : rules.reached(at.last(), at.staleGenerations(), at.seconds());
    return early == null && algorithm.report(at.state()).last() ? StopReason.COMPLETED : early;
  }

  /**
   * The best so far, scored on every part of the problem.
   *
   * @throws RunFailure if no network could be evaluated
   */
  public Outcome outcome(Checkpoint<S> at) {
    String failure = at.standing().failure();
    if (failure != null) {
      throw new RunFailure(failure);
    }
    Outcome.Scored best = score(at, requireNonNullElse(at.standing().champion(), algorithm.report(at.state()).best()));
    List<Outcome.Scored> front = fitness.front(algorithm.front(at.state()), at.standing()).stream()
        .map(network -> score(at, network)).toList();
    return new Outcome(best, front, fingerprints.close(at.history(), best.network()), at.last().evaluations(),
        fitness.totals(at.standing()));
  }

  private Outcome.Scored score(Checkpoint<S> at, Network network) {
    return new Outcome.Scored(network, fitness.score(network, at.standing()),
        algorithm.estimatedError(at.state(), network));
  }
}
