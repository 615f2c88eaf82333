package dev.neurogrove.engine.fitness.environment;

import dev.neurogrove.engine.environments.Episode;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.network.Network;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What an {@link EnvironmentFitness} carries from one generation to the next, read from a standing's notes. */
final class Ledger {
  @Nullable
  Network champion;
  boolean championSolves;
  /** The champion's, and NaN while there is none. */
  double heatFitness;
  double trainFitness;
  double testFitness;
  /** Those that were played to choose a champion. */
  long ownEpisodes;
  long searchEvaluations;
  long steps;
  /** NaN until the task is solved. */
  double evaluationsToSolve;

  Ledger(@Nullable Standing standing) {
    Map<String, Double> notes = standing == null ? Map.of() : standing.notes();
    champion = standing == null ? null : standing.champion();
    heatFitness = notes.getOrDefault("heatFitness", Double.NaN);
    trainFitness = notes.getOrDefault("trainFitness", Double.NaN);
    testFitness = notes.getOrDefault("testFitness", Double.NaN);
    ownEpisodes = notes.getOrDefault("ownEpisodes", 0.0).longValue();
    searchEvaluations = notes.getOrDefault("searchEvaluations", 0.0).longValue();
    steps = notes.getOrDefault("steps", 0.0).longValue();
    evaluationsToSolve = notes.getOrDefault("evaluationsToSolve", Double.NaN);
    championSolves = solved();
  }

  Map<String, Double> notes() {
    return new TreeMap<>(Map.of("heatFitness", heatFitness, "trainFitness", trainFitness, "testFitness", testFitness,
        "ownEpisodes", (double) ownEpisodes, "searchEvaluations", (double) searchEvaluations, "steps", (double) steps,
        "evaluationsToSolve", evaluationsToSolve));
  }

  boolean solved() {
    return !Double.isNaN(evaluationsToSolve);
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isChampion(Network network) {
    return network == champion;
  }

  void crown(Network network, boolean solves, double heat, double train, double test) {
    champion = network;
    championSolves = solves;
    heatFitness = heat;
    trainFitness = train;
    testFitness = test;
  }

  /** Adds their steps to those of the search. */
  List<Episode> count(List<Episode> episodes) {
    for (Episode episode : episodes) {
      steps += episode.steps();
    }
    return episodes;
  }
}
