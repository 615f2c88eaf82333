package dev.neurogrove.engine.algorithm.memetic;
import dev.neurogrove.engine.data.Folds;
import dev.neurogrove.engine.data.Outputs;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.editing.Pruning;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Activations;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What students learn from and are judged on. As a rule the committee labels made-up rows for both. A student's expected
 * loss is then the committee's own plus its divergence from the committee, which noise in the real rows cannot touch.
 *
 * @param offset what turns the performance in the exam into the one to expect on unseen rows
 * @param decay the weight decay that students start with
 * @param sparsity that of {@link WeightDecay}, while a student is being cut down
 * @param patience multiplies the students' work
 */
record Lesson(MemeticRun run, Patterns rows, Patterns exam, Performance offset, double decay, double sparsity,
    double patience) {

  /** Below this NRMS, and with so many rows for each input, noise cannot mislead, and real rows teach more exactly. */
  private static final double EXACT_ERROR = 0.05;
  private static final int EXACT_ROWS_PER_UNIT = 100;
  /** On such rows only training limits the error, so it gets more work. */
  private static final double EXACT_PATIENCE = 3;
  /** The committee's labels are smooth already. */
  private static final double DECAY_SHARE = 0.1;
  /** Times the committee's loss and the rows. A network of more than so many connections gets less, to use them. */
  private static final double SPARSITY = 1.5e-4;
  private static final int SPARSE_CONNECTIONS = 300;
  private static final int SHUFFLED_CELLS = 100_000;
  private static final int MIN_SHUFFLED_ROWS = 128;
  private static final int ROWS_PER_EXAM_ROW = 4;

  static Lesson of(Committee committee, Folds folds, MemeticRun run) {
    double decay = committee.members().getFirst().genes().decay();
    double loss = committee.performance().loss();
    if (!run.classification() && run.error(committee.performance()) < EXACT_ERROR
        && run.rows().rows() >= EXACT_ROWS_PER_UNIT * run.unit()) {
      return ofRealRows(folds, loss, EXACT_PATIENCE, run);
    }
    if (!run.uses(Ingredient.COMMITTEE)) {
      return ofRealRows(folds, decay, 1, run);
    }
    RandomStream random = run.random(0, MemeticRun.Purpose.LESSON, 0);
    int real = run.budget().taughtRows();
    int taught = real + run.budget().syntheticRows();
    Patterns all = inputs(real, taught + run.budget().syntheticRows() / ROWS_PER_EXAM_ROW, run, random);
    float[][] answers = committee.outputs(all, run);
    float[][] labels = run.loss().predictions(answers);
    int[] heldOut = IntStream.range(taught, all.rows()).toArray();
    Patterns exam = all.withTargets(labels).select(heldOut);
    return new Lesson(run, all.withTargets(labels).select(random.permutation(taught)), exam,
        committee.performance().minus(run.performance(Outputs.select(answers, heldOut), exam)), DECAY_SHARE * decay,
        SPARSITY * loss * taught, 1);
  }

  /** The first fold's rows. */
  static Lesson ofRealRows(Folds folds, double decay, double patience, MemeticRun run) {
    return new Lesson(run, folds.learned().getFirst(), folds.heldOut().getFirst(), Performance.PERFECT, decay, 0,
        patience);
  }

  /** Real rows and then made-up ones, with no targets. They are labelled at once, so that one forest answers all. */
  private static Patterns inputs(int real, int all, MemeticRun run, RandomStream random) {
    Patterns first = run.rows().withTargets(new float[0][]).select(IntStream.range(0, real).toArray());
    return first.followedBy(SyntheticRows.draw(first, all - real, run, random));
  }

  Student teach(Network network, TrainingGenes genes, double work, boolean sparsely) {
    Training.Trained trained =
        new Training(run, genes, rows, patience * work, sparsely ? sparsityOf(network) : 0).apply(network);
    return new Student(trained.network(), trained.genes(),
        run.performance(ForwardPass.outputs(trained.network(), exam), exam).plus(offset));
  }

  private double sparsityOf(Network network) {
    return sparsity * Math.min(1, Math.sqrt(SPARSE_CONNECTIONS / (1.0 + network.wiring().connections())));
  }

  /**
   * Per group of inputs, the network's loss when those come from other rows. The harm of single cuts would not do, since
   * a category's inputs make up for each other.
   */
  double[] lossesWithout(List<int[]> groups, Network network) {
    int count = Math.min(rows.rows(), Math.clamp(SHUFFLED_CELLS / groups.size(), MIN_SHUFFLED_ROWS, Pruning.ROWS));
    Patterns some = rows.select(IntStream.range(0, count).toArray());
    float[][] others = some.select(IntStream.range(0, count).map(row -> (row + 1) % count).toArray()).inputs();
    return groups.stream().mapToDouble(group -> {
      run.workers().checkInterrupted();
      float[][] inputs = some.inputs().clone();
      Arrays.stream(group).forEach(input -> inputs[input] = others[input]);
      return run.loss().total(ForwardPass.outputs(network, some.withInputs(inputs)), some);
    }).toArray();
  }

  /** On some of the rows. */
  Activations activations(Network network, RandomStream random) {
    int first = random.nextInt(Math.max(1, rows.rows() - Pruning.ROWS));
    return Activations.of(network, rows, run.loss(), first, Pruning.ROWS, run.workers());
  }

  Pruning pruning(Network network, RandomStream random) {
    return run.pruning(network, activations(network, random));
  }
}
