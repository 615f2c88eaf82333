package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import java.util.stream.IntStream;

/**
 * What pupils learn from and are judged on. As a rule the committee labels made-up rows for both. A pupil's expected
 * loss is then the committee's own plus its divergence from the committee, which noise in the real rows cannot touch.
 *
 * @param offset what turns a mark on the exam into the one to expect on unseen rows
 * @param decay the weight decay that pupils start with
 * @param work for training one pupil
 */
record Lesson(Patterns rows, Patterns exam, Mark offset, double decay, double work) {

  /** Below this NRMS, and with so many rows for each input, noise cannot mislead, and real rows teach more exactly. */
  private static final double EXACT_ERROR = 0.1;
  private static final int EXACT_ROWS_PER_UNIT = 100;
  /** On such rows only training limits the error, so it gets more work. */
  private static final double EXACT_WORK = 4;
  /** The committee's labels are smooth already. */
  private static final double DECAY_SHARE = 0.1;
  /** A real row's label is this much its own, and the rest the committee's. */
  private static final float OWN_SHARE = 0.5f;
  private static final int ROWS_PER_QUESTION = 3;

  static Lesson of(Committee committee, Folds folds, Setting setting) {
    double work = setting.budget().workPerPupil();
    double decay = committee.members().getFirst().habits().decay();
    boolean exact = !setting.classification() && setting.error(committee.mark()) < EXACT_ERROR
        && setting.rows().rows() >= EXACT_ROWS_PER_UNIT * setting.unit();
    if (exact || !setting.uses(Ingredient.COMMITTEE)) {
      return new Lesson(folds.learned().getFirst(), folds.heldOut().getFirst(), Mark.PERFECT,
          exact ? committee.mark().loss() : decay, exact ? EXACT_WORK * work : work);
    }
    RandomStream random = setting.random(0, Setting.Purpose.LESSON, 0);
    int real = setting.budget().taughtRows();
    int taught = real + setting.budget().imaginedRows();
    Patterns all = inputs(real, taught + setting.budget().imaginedRows() / ROWS_PER_QUESTION, setting, random);
    float[][] answers = committee.outputs(all, setting);
    float[][] labels = setting.loss().predictions(answers);
    for (int output = 0; output < labels.length; output++) {
      for (int row = 0; row < real; row++) {
        labels[output][row] += OWN_SHARE * (setting.rows().targets()[output][row] - labels[output][row]);
      }
    }
    int[] questions = IntStream.range(taught, all.rows()).toArray();
    Patterns exam = all.withTargets(labels).select(questions);
    return new Lesson(all.withTargets(labels).select(random.permutation(taught)), exam,
        committee.mark().minus(setting.mark(Outputs.select(answers, questions), exam)), DECAY_SHARE * decay, work);
  }

  /** Real rows and then made-up ones, with no targets. They are labelled at once, so that one forest answers all. */
  private static Patterns inputs(int real, int all, Setting setting, RandomStream random) {
    Patterns first = setting.rows().withTargets(new float[0][]).select(IntStream.range(0, real).toArray());
    return first.followedBy(
        new ImaginedRows(first, Neighbours.of(first, setting.workers())).draw(all - real, random, setting.workers()));
  }

  Mark examine(Network network, Setting setting) {
    return setting.mark(ForwardPass.outputs(network, exam), exam).plus(offset);
  }
}
