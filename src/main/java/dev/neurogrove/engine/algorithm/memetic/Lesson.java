package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;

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
    Patterns real = setting.rows();
    Workers workers = setting.workers();
    RandomStream random = setting.random(0, Setting.Purpose.LESSON, 0);
    ImaginedRows imagined = new ImaginedRows(real, Neighbours.of(real, workers));
    float[][] guesses = setting.loss().predictions(committee.outputs(real, setting));
    Patterns extra = imagined.draw(setting.budget().imaginedRows(), random, workers);
    Patterns rows = real.withTargets(Outputs.blend(real.targets(), OWN_SHARE, guesses, 1 - OWN_SHARE))
        .followedBy(extra.withTargets(setting.loss().predictions(committee.outputs(extra, setting))));

    Patterns questions = imagined.draw(extra.rows() / ROWS_PER_QUESTION, random, workers);
    float[][] answers = committee.outputs(questions, setting);
    Patterns exam = questions.withTargets(setting.loss().predictions(answers));
    return new Lesson(rows.select(random.permutation(rows.rows())), exam,
        committee.mark().minus(setting.mark(answers, exam)), DECAY_SHARE * decay, work);
  }

  Mark examine(Network network, Setting setting) {
    return setting.mark(ForwardPass.outputs(network, exam), exam).plus(offset);
  }
}
