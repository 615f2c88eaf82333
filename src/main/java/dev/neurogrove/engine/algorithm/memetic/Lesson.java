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
 * @param taught whether the committee labelled the rows; if not they are real, and the exam is a fold's held-out rows
 */
record Lesson(Patterns rows, Patterns exam, Mark offset, boolean taught) {

  /** Neighbours share no noise. Past this correlation of their residuals, the committee has left structure unlearned. */
  private static final double MAX_SHARED_RESIDUAL = 0.4;

  static Lesson of(Committee committee, Folds folds, Setting setting) {
    Patterns real = setting.rows();
    Workers workers = setting.workers();
    Neighbours neighbours = Neighbours.of(real, workers);
    float[][] guesses = setting.loss().predictions(committee.outputs(real, workers));
    double sharedResidual = neighbours.correlation(Outputs.blend(real.targets(), 1, guesses, -1));
    if (!setting.uses(Ingredient.COMMITTEE) || (!setting.classification() && sharedResidual > MAX_SHARED_RESIDUAL)) {
      return new Lesson(folds.learned().getFirst(), folds.heldOut().getFirst(), Mark.PERFECT, false);
    }
    RandomStream random = setting.random(0, Setting.Purpose.LESSON, 0);
    ImaginedRows imagined = new ImaginedRows(real, neighbours);
    Patterns extra = imagined.draw(setting.budget().imaginedRows(), random, workers);
    float truth = (float) 0.5;
    Patterns rows = real.withTargets(Outputs.blend(real.targets(), truth, guesses, 1 - truth))
        .followedBy(extra.withTargets(setting.loss().predictions(committee.outputs(extra, workers))));

    Patterns questions = imagined.draw(extra.rows() / 3, random, workers);
    float[][] answers = committee.outputs(questions, workers);
    Patterns exam = questions.withTargets(setting.loss().predictions(answers));
    Mark offset = committee.mark().minus(setting.mark(answers, exam));
    return new Lesson(rows.select(random.permutation(rows.rows())), exam, offset, true);
  }

  Mark examine(Network network, Setting setting) {
    return setting.mark(ForwardPass.outputs(network, exam), exam).plus(offset);
  }
}
