package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Folds;
import dev.neurogrove.engine.data.Outputs;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The teachers, and the boosted trees, whose mean output is the run's best guess at the truth.
 *
 * @param members the best teacher, and then the others with a vote
 * @param votes how many votes each has
 * @param forestVotes how many the forest has
 * @param trees the size of that forest
 * @param performance the one to expect of them together on unseen rows
 */
record Committee(List<Teacher> members, int[] votes, int forestVotes, int trees, Performance performance) {

  /** Few enough that a cancellation is soon seen. */
  private static final int ROWS_PER_TASK = 8192;

  static Committee of(List<Teacher> teachers, Forest forest, Folds folds, MemeticRun run) {
    List<float[][]> outputs = new ArrayList<>();
    teachers.forEach(teacher -> outputs.add(Teacher.heldOutOutputs(teacher.networks(), folds)));
    if (run.uses(Ingredient.FOREST)) {
      outputs.add(forest.heldOut());
    }
    // A few stretches of time are too few cases to choose by, and may miss what the trees know of the time itself.
    boolean favoursForest = run.uses(Ingredient.FOREST) && run.sample().drifts();
    EnsembleSelection selection = new EnsembleSelection(outputs, favoursForest, folds.allHeldOut(), run);
    int[] votes = selection.votes();
    int[] seated = IntStream.range(0, teachers.size()).filter(index -> index == 0 || votes[index] > 0).toArray();
    return new Committee(
        Arrays.stream(seated).mapToObj(teachers::get).map(new Teachers(run, folds)::onAllRows).toList(),
        Arrays.stream(seated).map(index -> votes[index]).toArray(),
        votes.length > teachers.size() ? votes[teachers.size()] : 0, forest.trees(), selection.performance());
  }

  float[][] outputs(Patterns rows, MemeticRun run) {
    float[][] mean = new float[run.outputs()][rows.rows()];
    run.workers().forEach(Math.ceilDiv(rows.rows(), ROWS_PER_TASK), task -> {
      int first = task * ROWS_PER_TASK;
      int[] some = IntStream.range(first, Math.min(rows.rows(), first + ROWS_PER_TASK)).toArray();
      Outputs.copy(teachersOutputs(rows.select(some), run), mean, first);
    });
    if (forestVotes > 0) {
      Outputs.add(mean, Forest.outputs(trees, rows, run), (float) forestVotes / EnsembleSelection.VOTES);
    }
    return mean;
  }

  private float[][] teachersOutputs(Patterns rows, MemeticRun run) {
    float[][] sums = new float[run.outputs()][rows.rows()];
    for (int member = 0; member < votes.length; member++) {
      List<Network> networks = members.get(member).networks();
      for (Network network : networks) {
        run.workers().checkInterrupted();
        Outputs.add(sums, ForwardPass.outputs(network, rows),
            (float) votes[member] / EnsembleSelection.VOTES / networks.size());
      }
    }
    return sums;
  }
}
