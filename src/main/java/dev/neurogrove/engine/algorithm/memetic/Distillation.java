package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Folds;
import dev.neurogrove.engine.data.Outputs;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import java.util.stream.IntStream;

/**
 * What students learn from and are judged on. As a rule the committee labels made-up rows for both. A student's expected
 * loss is then the committee's own plus its divergence from the committee, which noise in the real rows cannot touch.
 *
 * @param offset what turns the performance on the holdout into the one to expect on unseen rows
 * @param decay the weight decay that students start with
 * @param work for training one student
 */
record Distillation(Patterns rows, Patterns holdout, Performance offset, double decay, double work) {

  /** Below this NRMS, and with so many rows for each input, noise cannot mislead, and real rows teach more exactly. */
  private static final double EXACT_ERROR = 0.1;
  private static final int EXACT_ROWS_PER_UNIT = 100;
  /** On such rows only training limits the error, so it gets more work. */
  private static final double EXACT_WORK = 4;
  /** The committee's labels are smooth already. */
  private static final double DECAY_SHARE = 0.1;
  /** A real row's label is this much its own, and the rest the committee's. */
  private static final float OWN_SHARE = 0.5f;
  private static final int ROWS_PER_HOLDOUT_ROW = 3;

  static Distillation of(Committee committee, Folds folds, MemeticRun run) {
    double work = run.budget().workPerStudent();
    double decay = committee.members().getFirst().genes().decay();
    boolean exact = !run.classification() && run.error(committee.performance()) < EXACT_ERROR
        && run.rows().rows() >= EXACT_ROWS_PER_UNIT * run.unit();
    if (exact || !run.uses(Ingredient.COMMITTEE)) {
      return new Distillation(folds.learned().getFirst(), folds.heldOut().getFirst(), Performance.PERFECT,
          exact ? committee.performance().loss() : decay, exact ? EXACT_WORK * work : work);
    }
    RandomStream random = run.random(0, MemeticRun.Purpose.DISTILLATION, 0);
    int real = run.budget().taughtRows();
    int taught = real + run.budget().syntheticRows();
    Patterns all = inputs(real, taught + run.budget().syntheticRows() / ROWS_PER_HOLDOUT_ROW, run, random);
    float[][] answers = committee.outputs(all, run);
    float[][] labels = run.loss().predictions(answers);
    for (int output = 0; output < labels.length; output++) {
      for (int row = 0; row < real; row++) {
        labels[output][row] += OWN_SHARE * (run.rows().targets()[output][row] - labels[output][row]);
      }
    }
    int[] heldOut = IntStream.range(taught, all.rows()).toArray();
    Patterns holdout = all.withTargets(labels).select(heldOut);
    return new Distillation(all.withTargets(labels).select(random.permutation(taught)), holdout,
        committee.performance().minus(run.performance(Outputs.select(answers, heldOut), holdout)), DECAY_SHARE * decay,
        work);
  }

  /** Real rows and then made-up ones, with no targets. They are labelled at once, so that one forest answers all. */
  private static Patterns inputs(int real, int all, MemeticRun run, RandomStream random) {
    Patterns first = run.rows().withTargets(new float[0][]).select(IntStream.range(0, real).toArray());
    return first.followedBy(
        new SyntheticRows(first, Neighbours.of(first, run.workers())).draw(all - real, random, run.workers()));
  }

  Performance judge(Network network, MemeticRun run) {
    return run.performance(ForwardPass.outputs(network, holdout), holdout).plus(offset);
  }
}
