package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.training.Adam;
import dev.neurogrove.engine.training.LevenbergMarquardt;
import dev.neurogrove.engine.training.Objective;
import dev.neurogrove.engine.training.Trainer;

/** The training of one network with a given amount of work: which trainer, for how many steps, and on what. */
final class Training {

  /** MemeticRun and updating the parameters for a mini-batch takes as long as this many rows. */
  static final int ROWS_PER_UPDATE = 64;

  private static final double WORK_PER_NEURON = 8;
  /** Small networks stop short of their work: more steps than about these gain nothing. */
  private static final int MAX_STEPS = 4000;
  private static final int MIN_STEPS = 10;
  private static final int MIN_SECOND_ORDER_STEPS = 5;
  private static final int MAX_SECOND_ORDER_STEPS = 100;
  private static final int CURVATURE_ROWS_PER_PARAMETER = 16;

  private final MemeticRun run;
  private final TrainingGenes genes;
  private final Patterns rows;
  private final Trainer trainer;
  private final long steps;
  private Trainer.State state;

  Training(MemeticRun run, Network network, TrainingGenes genes, Patterns rows, double work) {
    this.run = run;
    this.genes = genes;
    this.rows = rows;
    int parameters = network.parameters().length;
    double workPerRow = parameters + WORK_PER_NEURON * network.wiring().neurons() + run.inputs();
    int curvatureRows = Math.min(rows.rows(), CURVATURE_ROWS_PER_PARAMETER * Math.max(32, parameters));
    // A step is a gradient and a trial, and then the matrix, its decomposition and its folding.
    double secondOrderSteps = work / (2 * workPerRow * rows.rows() + (double) parameters * parameters
        * (0.2 * curvatureRows * run.outputs() + 0.4 * parameters + 40));
    double patience = Math.sqrt(run.budget().effort());
    if (genes.secondOrder() && run.uses(Ingredient.LEVENBERG_MARQUARDT)
        && secondOrderSteps >= MIN_SECOND_ORDER_STEPS && parameters <= LevenbergMarquardt.MAX_PARAMETERS) {
      trainer = new LevenbergMarquardt(genes.damping(), curvatureRows);
      steps = (long) Math.min(secondOrderSteps, MIN_SECOND_ORDER_STEPS + MAX_SECOND_ORDER_STEPS * patience);
    } else {
      int batchRows = Math.min(rows.rows(), batchRows(rows.rows()));
      steps = (long) Math.clamp(work / workPerRow / (batchRows + ROWS_PER_UPDATE), MIN_STEPS,
          MIN_STEPS + MAX_STEPS * patience + rows.rows());
      trainer = new Adam(genes.rate(), batchRows, steps);
    }
    state = trainer.start(network);
  }

  static int batchRows(int rows) {
    return rows < 2000 ? 64 : 128;
  }

  /** Trains on until this share of the training is done. */
  void trainTo(double share) {
    long due = (long) Math.ceil(share * steps) - state.steps();
    if (due > 0) {
      state = trainer.train(state, new Objective(rows, run.loss(), decay(state.network())), due, run.workers());
    }
  }

  Network network() {
    return state.network();
  }

  /** The genes to pass on, with the trainer that was used. Damping rises, since a child starts off the minimum. */
  TrainingGenes genes() {
    if (trainer instanceof LevenbergMarquardt) {
      return genes
          .withDamping(Math.clamp(4 * LevenbergMarquardt.damping(state), 1e-7f, LevenbergMarquardt.USUAL_DAMPING));
    }
    return genes.secondOrder() ? genes.withOtherTrainer() : genes;
  }

  /** Set afresh from the weights for each part of a training, so that a focus drives useless inputs towards zero. */
  private float[] decay(Network network) {
    int[] sources = network.wiring().sources();
    double[] use = new double[run.inputs()];
    double meanUse = Float.MIN_NORMAL;
    for (int c = 0; c < sources.length; c++) {
      if (sources[c] < use.length) {
        double square = (double) network.weight(c) * network.weight(c);
        use[sources[c]] += square;
        meanUse += square / use.length;
      }
    }
    int focus = run.uses(Ingredient.INPUT_FOCUS) ? genes.focus() : 0;
    float[] decay = new float[run.uses(Ingredient.WEIGHT_DECAY) ? sources.length : 0];
    for (int c = 0; c < decay.length; c++) {
      double neglect = focus > 0 && sources[c] < use.length ? meanUse / (use[sources[c]] + 0.003 * meanUse) : 1;
      decay[c] = (float) (genes.decay() * (focus == TrainingGenes.MAX_FOCUS ? neglect : Math.sqrt(neglect)));
    }
    return decay;
  }
}
