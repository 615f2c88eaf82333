package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The teachers, and a forest, whose mean output is the run's best guess at the truth.
 *
 * @param members the best teacher, and then the others with a vote
 * @param votes how many votes each has
 * @param forestVotes how many the forest has
 * @param mark the one to expect of them together on unseen rows
 */
record Committee(List<Teacher> members, int[] votes, int forestVotes, Mark mark) {

  /** Few enough that a cancellation is soon seen. */
  private static final int ROWS_PER_TASK = 8192;

  static Committee of(List<Teacher> teachers, Folds folds, Setting setting) {
    List<float[][]> outputs = new ArrayList<>();
    teachers.forEach(teacher -> outputs.add(folds.heldOutOutputs(teacher.networks())));
    if (setting.uses(Ingredient.FOREST)) {
      outputs.add(folds.gather(fold -> Forest.outputs(folds.learned().get(fold), folds.heldOut().get(fold), setting)));
    }
    Election election = new Election(outputs, teachers.size(), folds.allHeldOut(), setting);
    int[] votes = election.votes();
    int[] seated = IntStream.range(0, teachers.size()).filter(index -> index == 0 || votes[index] > 0).toArray();
    return new Committee(Arrays.stream(seated).mapToObj(teachers::get).toList(),
        Arrays.stream(seated).map(index -> votes[index]).toArray(),
        votes.length > teachers.size() ? votes[teachers.size()] : 0, election.mark());
  }

  float[][] outputs(Patterns rows, Setting setting) {
    float[][] mean = new float[setting.outputs()][rows.rows()];
    setting.workers().forEach(Math.ceilDiv(rows.rows(), ROWS_PER_TASK), task -> {
      int first = task * ROWS_PER_TASK;
      int[] some = IntStream.range(first, Math.min(rows.rows(), first + ROWS_PER_TASK)).toArray();
      Outputs.copy(teachersOutputs(rows.select(some), setting), mean, first);
    });
    if (forestVotes > 0) {
      Outputs.add(mean, Forest.outputs(setting.rows(), rows, setting), (float) forestVotes / Election.VOTES);
    }
    return mean;
  }

  private float[][] teachersOutputs(Patterns rows, Setting setting) {
    float[][] sums = new float[setting.outputs()][rows.rows()];
    for (int member = 0; member < votes.length; member++) {
      List<Network> networks = members.get(member).networks();
      for (Network network : networks) {
        setting.workers().checkInterrupted();
        Outputs.add(sums, ForwardPass.outputs(network, rows), (float) votes[member] / Election.VOTES / networks.size());
      }
    }
    return sums;
  }
}
