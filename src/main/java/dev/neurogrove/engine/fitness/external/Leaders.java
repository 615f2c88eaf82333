package dev.neurogrove.engine.fitness.external;

import dev.neurogrove.engine.fitness.Measurement;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.network.Network;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The best networks that clients have reported: what a run keeps of their answers in its {@link Standing}. */
final class Leaders {
  private static final String FAILED = "Every evaluation failed: the clients told null for each network.";
  private static final String FITNESS = "fitness";
  private static final String EPISODES = "episodes";
  private static final String NOISY = "noisy";
  private static final String SEARCHED = "searched";
  private static final String SINCE_CHALLENGE = "sinceChallenge";
  private static final String LAST_CHALLENGER = "lastChallenger";
  /** With a number of connections after them: the best network of that size, as an algorithm's front has it. */
  private static final String FITNESS_OF_SIZE = "fitness/";
  private static final String HASH_OF_SIZE = "hash/";

  private final Map<String, Double> notes;
  private @Nullable Network champion;
  private long ownEvaluations;

  Leaders(@Nullable Standing before) {
    notes = new TreeMap<>(before == null ? Map.of() : before.notes());
    champion = before == null ? null : before.champion();
    ownEvaluations = before == null ? 0 : before.evaluations();
  }

  /** A mean fitness, which is NaN if any of its episodes failed. */
  record Mean(double value, int episodes) {
    static final Mean UNKNOWN = new Mean(Double.NaN, 0);

    static Mean of(double... fitness) {
      // Around the first, so that equal values have exactly that mean.
      return new Mean(fitness[0] + Arrays.stream(fitness).map(each -> each - fitness[0]).sum() / fitness.length,
          fitness.length);
    }
  }

  @Nullable
  Network champion() {
    return champion;
  }

  Mean championsFitness() {
    return new Mean(notes.getOrDefault(FITNESS, Double.NaN), notes.getOrDefault(EPISODES, 0.0).intValue());
  }

  void crown(Network network, Mean fitness) {
    champion = network;
    notes.put(FITNESS, fitness.value());
    notes.put(EPISODES, (double) fitness.episodes());
  }

  /** Of two that are as fit, the smaller wins, and else the holder. */
  boolean wouldWin(double fitness, int connections) {
    double held = championsFitness().value();
    return !Double.isNaN(fitness) && (champion == null || Double.isNaN(held) || fitness > held
        || (fitness == held && connections < champion.wiring().connections()));
  }

  boolean leadsItsSize(double fitness, int connections) {
    return fitness > notes.getOrDefault(FITNESS_OF_SIZE + connections, Double.NEGATIVE_INFINITY);
  }

  void setLeaderOfItsSize(Network network, double fitness) {
    notes.put(FITNESS_OF_SIZE + network.wiring().connections(), fitness);
    notes.put(HASH_OF_SIZE + network.wiring().connections(), hash(network));
  }

  Mean fitnessOf(Network network) {
    if (champion != null && hash(network) == hash(champion)) {
      return championsFitness();
    }
    int size = network.wiring().connections();
    return Objects.equals(notes.get(HASH_OF_SIZE + size), hash(network))
        ? Mean.of(notes.getOrDefault(FITNESS_OF_SIZE + size, Double.NaN))
        : Mean.UNKNOWN;
  }

  boolean noiseWasSeen() {
    return notes.containsKey(NOISY);
  }

  void setNoiseSeen() {
    notes.put(NOISY, 1.0);
    // These won on one seed each.
    notes.keySet().removeIf(key -> key.startsWith(FITNESS_OF_SIZE) || key.startsWith(HASH_OF_SIZE));
  }

  /** Counts evaluations that the algorithm asked for. */
  void addSearched(int evaluations) {
    notes.merge(SEARCHED, (double) evaluations, Double::sum);
    notes.merge(SINCE_CHALLENGE, (double) evaluations, Double::sum);
  }

  double searchedSinceChallenge() {
    return notes.getOrDefault(SINCE_CHALLENGE, 0.0);
  }

  double evaluations() {
    return notes.getOrDefault(SEARCHED, 0.0) + ownEvaluations;
  }

  /** Counts evaluations that the algorithm did not ask for. */
  void addOwn(int evaluations) {
    ownEvaluations += evaluations;
  }

  /** Begins a challenge, and says whether the algorithm's best is another network than at the one before. */
  boolean beginChallenge(Network algorithmsBest) {
    notes.put(SINCE_CHALLENGE, 0.0);
    return !Objects.equals(notes.put(LAST_CHALLENGER, hash(algorithmsBest)), hash(algorithmsBest));
  }

  Standing standing(List<Measurement> measurements, boolean solved) {
    return new Standing(measurements, champion, ownEvaluations, solved, champion == null ? FAILED : null, notes);
  }

  /** Names a network among the few that are kept here. A double holds it exactly. */
  private static double hash(Network network) {
    int functions = Arrays.hashCode(Arrays.stream(network.nodeFunctions()).mapToInt(Enum::ordinal).toArray());
    int structure = 31 * Arrays.hashCode(network.wiring().sources()) + functions;
    return (double) (((long) Arrays.hashCode(network.parameters()) << 20) ^ structure);
  }
}
