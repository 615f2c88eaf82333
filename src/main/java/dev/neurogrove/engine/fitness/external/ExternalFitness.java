package dev.neurogrove.engine.fitness.external;

import dev.neurogrove.engine.fitness.Fitness;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.Score;
import dev.neurogrove.engine.fitness.Scores;
import dev.neurogrove.engine.fitness.Standing;
import dev.neurogrove.engine.network.Network;
import org.jspecify.annotations.Nullable;

/**
 * A network is worth what a client says.
 *
 * @param noisy whether fitness depends on the seed; null to find that out
 * @param solvedFitness the mean fitness at which the run ends
 */
public record ExternalFitness(Problem problem, @Nullable Boolean noisy, @Nullable Double solvedFitness, long seed,
    Answers answers) implements Fitness {

  @Override
  public Evaluator begin(int generation, @Nullable Standing before) {
    return new ExternalEvaluator(this, generation, new Leaders(before));
  }

  /** From what is known already, since a cancelled run has no clients to ask. */
  @Override
  public Scores score(Network network, Standing last) {
    Leaders.Mean known = new Leaders(last).fitnessOf(network);
    return new Scores(Score.EMPTY.with("episodes", known.episodes()).with(Measures.FITNESS, known.value()), null, null);
  }

  @Override
  public Score totals(Standing last) {
    if (solvedFitness == null) {
      return Score.EMPTY;
    }
    return Score.EMPTY.with(Measures.SOLVED.name(), last.solved()).with(Measures.EVALUATIONS_TO_SOLVE,
        last.solved() ? new Leaders(last).evaluations() : Double.NaN);
  }
}
