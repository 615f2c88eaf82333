package dev.neurogrove.engine.fitness.environment;

import dev.neurogrove.engine.environments.Environment;
import dev.neurogrove.engine.environments.Episode;
import dev.neurogrove.engine.environments.Simulator;
import dev.neurogrove.engine.environments.Starts;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Fitness;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.fitness.Scores;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A network is worth its mean fitness over some episodes. Where starts are random, each generation draws new ones, and
 * its best network may just have been lucky. So that one only challenges the champion, on starts that stay the same.
 * Two further sets of starts steer nothing: one decides whether the task is solved, and one gives the test score.
 */
public final class EnvironmentFitness implements Fitness {
  public static final int UNSEEN_EPISODES = 100;
  /** A challenger plays the first few of the champion's episodes, and the rest only if it keeps up. */
  private static final int HEAT_EPISODES = 16;
  private static final int FINAL_EPISODES = 112;
  /** Beyond these, challenges wait until they make up no more than a third of all episodes. */
  private static final int FREE_EPISODES = 512;
  /** Networks are simulated in batches of about so many episodes or weights, which bounds the memory. */
  private static final int BATCH_EPISODES = 1 << 14;
  private static final int BATCH_WEIGHTS = 1 << 19;
  private static final String OVERFLOW = "Every network's outputs overflowed. Use fewer layers, or leave out unbounded "
      + "functions such as product and identity.";

  private enum Purpose {
    GENERATION,
    HEAT,
    FINAL,
    CHECK,
    TEST
  }

  private final Environment environment;
  private final int episodes;
  private final boolean stopWhenSolved;
  private final long seed;
  private final Simulator simulator;
  private final boolean noisy;
  private final float[][] heatStarts;
  private final float[][] finalStarts;
  private final float[][] checkStarts;
  private final float[][] testStarts;

  /** So many episodes make one evaluation. */
  public EnvironmentFitness(Environment environment, int episodes, boolean stopWhenSolved, long seed, Workers workers) {
    this.environment = environment;
    this.episodes = episodes;
    this.stopWhenSolved = stopWhenSolved;
    this.seed = seed;
    simulator = new Simulator(environment, workers);
    noisy = environment.hasRandomStarts();
    heatStarts = Starts.spread(environment, HEAT_EPISODES, random(0, Purpose.HEAT));
    finalStarts = Starts.spread(environment, FINAL_EPISODES, random(0, Purpose.FINAL));
    checkStarts = Starts.spread(environment, noisy ? UNSEEN_EPISODES : 1, random(0, Purpose.CHECK));
    testStarts = Starts.spread(environment, noisy ? UNSEEN_EPISODES : 1, random(0, Purpose.TEST));
  }

  @Override
  public Problem problem() {
    Set<Problem.Trait> traits = EnumSet.of(Problem.Trait.SEQUENTIAL);
    if (noisy) {
      traits.add(Problem.Trait.NOISY);
    }
    if (environment.properties().contains(Environment.Property.SYMMETRIC)) {
      traits.add(Problem.Trait.SYMMETRIC);
    }
    if (environment.properties().contains(Environment.Property.PARTIALLY_OBSERVED)) {
      traits.add(Problem.Trait.PARTIALLY_OBSERVED);
    }
    return new Problem(environment.observations().size(), environment.action().outputs(), traits, null);
  }

  @Override
  public Evaluator begin(int generation, @Nullable Standing before) {
    return new Contest(Starts.spread(environment, episodes, random(generation, Purpose.GENERATION)),
        new Ledger(before));
  }

  @Override
  public Scores score(Network network, Standing last) {
    Ledger ledger = new Ledger(last);
    boolean known = ledger.isChampion(network);
    double train = known ? ledger.trainFitness : trainFitness(network);
    Score test = score(testStarts.length, known ? ledger.testFitness : noisy ? mean(network, testStarts) : train);
    Integer generalisation = environment.generalisation(simulator.player(network));
    return new Scores(score(noisy ? HEAT_EPISODES + FINAL_EPISODES : 1, train), null,
        generalisation == null ? test : test.with(Measures.GENERALISATION, generalisation));
  }

  /** The champion joins the front, and a network stays only if it beats all smaller ones on the champion's starts. */
  @Override
  public List<Network> front(List<Network> proposed, Standing last) {
    Ledger ledger = new Ledger(last);
    Network champion = ledger.champion;
    if (proposed.isEmpty() || champion == null) {
      return proposed;
    }
    List<Network> front = new ArrayList<>();
    double toBeat = Double.NEGATIVE_INFINITY;
    for (Network network : proposed.stream().filter(each -> size(each) < size(champion))
        .sorted(Comparator.comparingInt(EnvironmentFitness::size)).toList()) {
      double fitness = trainFitness(network);
      if (fitness > toBeat) {
        front.add(network);
        toBeat = fitness;
      }
    }
    front.add(champion);
    return front;
  }

  @Override
  public Score totals(Standing last) {
    Ledger ledger = new Ledger(last);
    return Score.EMPTY.with(Measures.SOLVED.name(), ledger.solved()).with(Measures.STEPS, (double) ledger.steps)
        .with(Measures.EVALUATIONS_TO_SOLVE, ledger.evaluationsToSolve);
  }

  /** One generation. */
  private final class Contest implements Evaluator {
    private final float[][] starts;
    private final Ledger ledger;
    private @Nullable Network challenger;
    private double challengerFitness = Double.NEGATIVE_INFINITY;

    Contest(float[][] starts, Ledger ledger) {
      this.starts = starts;
      this.ledger = ledger;
    }

    @Override
    public Cost[] costs(Candidates networks) {
      Cost[] costs = new Cost[networks.size()];
      ledger.searchEvaluations += costs.length;
      int batch = Math.max(1,
          Math.min(BATCH_EPISODES / episodes, BATCH_WEIGHTS / (networks.wiring(0).connections() + 1)));
      for (int first = 0; first < costs.length; first += batch) {
        List<Network> part =
            IntStream.range(first, Math.min(first + batch, costs.length)).mapToObj(networks::network).toList();
        List<List<Episode>> played = simulator.play(part, starts, environment.maxSteps());
        for (int i = 0; i < part.size(); i++) {
          double fitness = environment.meanFitness(ledger.count(played.get(i)));
          costs[first + i] = Cost.ofFitness(fitness);
          if (costs[first + i].finite() && beats(part.get(i), fitness, challenger, challengerFitness)) {
            challenger = part.get(i);
            challengerFitness = fitness;
          }
        }
      }
      return costs;
    }

    @Override
    public Standing end(Network best, double bestCost, double meanCost) {
      if (challenger != null && ledger.ownEpisodes <= FREE_EPISODES + ledger.searchEvaluations * episodes / 2) {
        challenge(challenger);
      }
      long own = Math.ceilDiv(ledger.ownEpisodes, episodes);
      if (ledger.championSolves && !ledger.solved()) {
        ledger.evaluationsToSolve = (double) (ledger.searchEvaluations + own);
      }
      return new Standing(
          List.of(Measures.BEST_FITNESS.of(0 - bestCost), Measures.MEAN_FITNESS.of(0 - meanCost),
              Measures.TRAIN_FITNESS.of(ledger.trainFitness), Measures.TEST_FITNESS.of(ledger.testFitness)),
          ledger.champion, own, stopWhenSolved && ledger.solved(), ledger.champion == null ? OVERFLOW : null,
          ledger.notes());
    }

    /** A controller that solves the task beats any that does not, even a fitter one. */
    private void challenge(Network network) {
      double fitness = challengerFitness;
      double heatFitness = fitness;
      double doubt = 0;
      if (noisy) {
        List<Episode> heat = playOwn(network, heatStarts);
        heatFitness = environment.meanFitness(heat);
        if (heatFitness + standardError(heat, heatFitness) < ledger.heatFitness) {
          return;
        }
        List<Episode> rest = playOwn(network, finalStarts);
        fitness = overBoth(heatFitness, environment.meanFitness(rest));
        doubt = standardError(rest, fitness) / 2;
      }
      boolean fitter = beats(network, fitness, ledger.champion, ledger.trainFitness);
      if (Double.isFinite(fitness) && (fitter || !ledger.championSolves)) {
        // Were every borderline network checked, one would soon pass by luck.
        boolean solves = environment.isSolved(simulator.player(network), fitness - doubt, checkStarts);
        if (solves || (fitter && !ledger.championSolves)) {
          ledger.crown(network, solves, heatFitness, fitness, noisy ? mean(network, testStarts) : fitness);
        }
      }
    }

    private List<Episode> playOwn(Network network, float[][] from) {
      ledger.ownEpisodes += from.length;
      return ledger.count(simulator.player(network).play(from, environment.maxSteps()));
    }
  }

  /** Of two that are equally fit, the smaller is better. */
  private static boolean beats(Network network, double fitness, @Nullable Network other, double otherFitness) {
    return other == null || fitness > otherFitness || (fitness == otherFitness && size(network) < size(other));
  }

  private static int size(Network network) {
    return network.wiring().connections();
  }

  private double standardError(List<Episode> played, double mean) {
    double squares = 0;
    for (Episode episode : played) {
      squares += (environment.fitness(episode) - mean) * (environment.fitness(episode) - mean);
    }
    return Math.sqrt(squares) / played.size();
  }

  private double trainFitness(Network network) {
    return noisy ? overBoth(mean(network, heatStarts), mean(network, finalStarts)) : mean(network, testStarts);
  }

  private static double overBoth(double heatFitness, double finalFitness) {
    return (HEAT_EPISODES * heatFitness + FINAL_EPISODES * finalFitness) / (HEAT_EPISODES + FINAL_EPISODES);
  }

  private double mean(Network network, float[][] starts) {
    return environment.meanFitness(simulator.player(network).play(starts, environment.maxSteps()));
  }

  private static Score score(int episodes, double fitness) {
    return Score.EMPTY.with("episodes", episodes).with(Measures.FITNESS, fitness);
  }

  private RandomStream random(int generation, Purpose purpose) {
    return RandomStream.of(seed, generation, purpose.ordinal(), 0);
  }
}
