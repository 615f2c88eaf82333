package dev.neurogrove.engine.fitness.external;
import dev.neurogrove.engine.fitness.Candidates;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Fitness;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.fitness.external.Leaders.Mean;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One generation's rounds, and its part in choosing the result.
 *
 * <p>Where the seed makes no difference, the champion is the fittest network told. Where it does, that would be the
 * luckiest, so networks challenge the champion on seeds of their own. To find out which holds, each new champion is
 * evaluated once more, on the next generation's seed.
 */
final class ExternalEvaluator implements Fitness.Evaluator {
  private static final int CHALLENGE_EPISODES = 10;
  /** Keeps challenges to a sixth of all evaluations. */
  private static final int SEARCHED_PER_CHALLENGE = 5 * CHALLENGE_EPISODES;
  /** Gymnasium's convention for calling a task solved. */
  private static final int SOLVING_EPISODES = 100;

  private static final int SEARCH = 0;
  private static final int CHALLENGE = 1;
  private static final int SOLVING = 2;

  private final ExternalFitness settings;
  private final int generation;
  private final Leaders leaders;
  private int rounds;
  private @Nullable Network fittest;
  private double highest = Double.NEGATIVE_INFINITY;

  ExternalEvaluator(ExternalFitness settings, int generation, Leaders leaders) {
    this.settings = settings;
    this.generation = generation;
    this.leaders = leaders;
  }

  /** A generation's networks share one seed, so that none outranks another by an easier start. */
  @Override
  public Cost[] costs(Candidates candidates) {
    Network champion = leaders.champion();
    Network repeated = rounds == 0 && settings.noisy() == null && !noisy() && leaders.championsFitness().episodes() == 1
        ? champion
        : null;
    List<Network> networks = decodedOnDemand(candidates, repeated);
    int[] seeds = new int[networks.size()];
    Arrays.fill(seeds, seeds(generation, SEARCH, 1)[0]);
    double[] fitness = ask(networks, seeds);
    if (repeated != null) {
      compareRepetition(repeated, fitness[candidates.size()]);
    }
    Cost[] costs = new Cost[candidates.size()];
    for (int index = 0; index < costs.length; index++) {
      consider(networks.get(index), fitness[index]);
      costs[index] = Cost.ofFitness(fitness[index]);
    }
    leaders.addSearched(costs.length);
    return costs;
  }

  /** Thousands of wide networks at once would take more memory than the run has set aside. */
  private static List<Network> decodedOnDemand(Candidates candidates, @Nullable Network last) {
    return new AbstractList<>() {
      @Override
      public Network get(int index) {
        return last != null && index == candidates.size() ? last : candidates.network(index);
      }

      @Override
      public int size() {
        return candidates.size() + (last == null ? 0 : 1);
      }
    };
  }

  @Override
  public Standing end(Network best, double bestCost, double meanCost) {
    boolean solved = false;
    if (!noisy()) {
      solved = reachesGoal(leaders.championsFitness().value()) && (settings.noisy() != null || championSolves());
    } else if (leaders.searchedSinceChallenge() >= SEARCHED_PER_CHALLENGE || leaders.champion() == null) {
      solved = challenge(leaders.beginChallenge(best) || fittest == null ? best : fittest);
    }
    return leaders.standing(List.of(Measures.TRAIN_FITNESS.of(leaders.championsFitness().value()),
        Measures.BEST_FITNESS.of(0 - bestCost), Measures.MEAN_FITNESS.of(0 - meanCost)), solved);
  }

  private boolean noisy() {
    return settings.noisy() == null ? leaders.noiseWasSeen() : settings.noisy();
  }

  private void consider(Network network, double fitness) {
    int connections = network.wiring().connections();
    if (fitness > highest) {
      highest = fitness;
      fittest = network;
    }
    if (!noisy() && leaders.leadsItsSize(fitness, connections)) {
      leaders.setLeaderOfItsSize(network, fitness);
    }
    if (!noisy() && leaders.wouldWin(fitness, connections)) {
      leaders.crown(network, Mean.of(fitness));
    }
  }

  /** A failure says nothing of noise. The first fitness won a contest, so under noise only the second counts. */
  private void compareRepetition(Network champion, double again) {
    leaders.addOwn(1);
    double first = leaders.championsFitness().value();
    if (again == first) {
      leaders.crown(champion, new Mean(first, 2));
    } else if (!Double.isNaN(again)) {
      leaders.setNoiseSeen();
      leaders.crown(champion, Mean.of(again));
    }
  }

  /** Before any noise was seen, a champion that reaches the goal must show that it was not luck. */
  private boolean championSolves() {
    Network champion = leaders.champion();
    if (champion == null) {
      return false;
    }
    double first = leaders.championsFitness().value();
    double[] again = trials(champion, seeds(0, CHALLENGE, CHALLENGE_EPISODES));
    if (Arrays.stream(again).allMatch(fitness -> fitness == first || Double.isNaN(fitness))) {
      return Arrays.stream(again).noneMatch(Double::isNaN);
    }
    leaders.setNoiseSeen();
    leaders.crown(champion, meanOf(again));
    return false;
  }

  /** All challengers get the same seeds. One that reaches the goal there must reach it on many new ones too. */
  private boolean challenge(Network challenger) {
    Network holder = leaders.champion();
    int[] seeds = seeds(0, CHALLENGE, CHALLENGE_EPISODES);
    if (holder != null && leaders.championsFitness().episodes() < CHALLENGE_EPISODES) {
      leaders.crown(holder, meanOf(trials(holder, seeds)));
    }
    Mean fitness = meanOf(trials(challenger, seeds));
    boolean solved = false;
    if (reachesGoal(fitness.value())) {
      double[] episodes = trials(challenger, seeds(generation, SOLVING, SOLVING_EPISODES));
      fitness = meanOf(episodes);
      // The standard error is NaN if any has failed.
      solved = reachesGoal(fitness.value() - 2 * standardError(episodes, fitness.value()));
    }
    if (solved || leaders.wouldWin(fitness.value(), challenger.wiring().connections())) {
      leaders.crown(challenger, fitness);
    } else if (holder == null && fittest != null) {
      // Its trials failed, yet the run has seen an evaluation succeed.
      leaders.crown(fittest, Mean.of(highest));
    }
    return solved;
  }

  /**
   * A failed trial counts as the network's worst, since a simulator that fails now and then would otherwise bar almost
   * every network. One that fails in most has no mean.
   */
  private static Mean meanOf(double[] trials) {
    DoubleSummaryStatistics told = Arrays.stream(trials).filter(each -> !Double.isNaN(each)).summaryStatistics();
    double failed = 2 * told.getCount() < trials.length ? Double.NaN : told.getMin();
    return Mean.of(Arrays.stream(trials).map(each -> Double.isNaN(each) ? failed : each).toArray());
  }

  private boolean reachesGoal(double fitness) {
    Double goal = settings.solvedFitness();
    return goal != null && fitness >= goal;
  }

  private static double standardError(double[] values, double mean) {
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return Math.sqrt(squares / (values.length - 1) / values.length);
  }

  private double[] trials(Network network, int[] seeds) {
    leaders.addOwn(seeds.length);
    return ask(Collections.nCopies(seeds.length, network), seeds);
  }

  /** Below 2^31, which every simulator's generator takes. */
  private int[] seeds(int ofGeneration, int purpose, int count) {
    RandomStream random = RandomStream.of(settings.seed(), ofGeneration, purpose, 0);
    return IntStream.range(0, count).map(_ -> random.nextInt(Integer.MAX_VALUE)).toArray();
  }

  private double[] ask(List<Network> networks, int[] seeds) {
    Round round = new Round(generation, rounds++, networks, seeds);
    double[] fitness = settings.answers().to(round);
    if (fitness == null) {
      throw new Unanswered(round);
    }
    return fitness;
  }
}
