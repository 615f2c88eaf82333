package dev.neurogrove.engine.algorithm.sedeenn;

import dev.neurogrove.engine.algorithm.diversity.Brood;
import dev.neurogrove.engine.algorithm.diversity.Genome;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.TrainingProblem;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.training.Rprop;
import dev.neurogrove.engine.training.Trainer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Trains the weights and biases of a brood's best children. Their shapes and functions are left to evolution. */
record FineTuner(FineTuning settings, float geneRange, Genome genome, TrainingProblem problem, Workers workers) {

  /** Parameters are brought back into the genes' range this often, so that the others can make up for it. */
  private static final int EPOCHS_BETWEEN_CLAMPS = 5;
  private static final float FIRST_STEP_SHARE = 0.01f;
  private static final float MAX_STEP_SHARE = 0.25f;

  /** Changes the children's genes and costs in place, and returns how many networks it scored. */
  int improve(Brood brood, Cost[] costs) {
    List<Integer> chosen = IntStream.range(brood.parents(), brood.size()).boxed()
        .sorted(Comparator.comparing(child -> costs[child])).limit(settings.children()).toList();
    workers.forEach(chosen.size(), index -> {
      int child = chosen.get(index);
      float[] genes = brood.solutions()[child];
      Network trained = train(genome.decode(genes));
      Cost cost = problem.trainingCost(trained);
      if (cost.compareTo(costs[child]) < 0) {
        // A whole solution's genes begin with its network's parameters.
        System.arraycopy(trained.parameters(), 0, genes, 0, trained.parameters().length);
        costs[child] = cost;
      }
    });
    return chosen.size();
  }

  private Network train(Network network) {
    Rprop rprop = new Rprop(FIRST_STEP_SHARE * geneRange, MAX_STEP_SHARE * geneRange);
    Trainer.State state = rprop.start(network);
    for (int left = settings.epochs(); left > 0; left -= EPOCHS_BETWEEN_CLAMPS) {
      state = rprop.train(state, problem.data().train(), Math.min(left, EPOCHS_BETWEEN_CLAMPS), workers);
      float[] clamped = state.network().parameters().clone();
      for (int parameter = 0; parameter < clamped.length; parameter++) {
        clamped[parameter] = Math.clamp(clamped[parameter], -geneRange, geneRange);
      }
      state = new Trainer.State(network.withParameters(clamped), state.scales(), state.slopes(), state.steps());
    }
    return state.network();
  }
}
