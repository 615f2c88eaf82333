package dev.neurogrove.engine.algorithm.memetic;

import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The teachers, and a forest, whose mean output is the run's best guess at the truth.
 *
 * @param members the best teacher, and then the others with a vote
 * @param votes how many votes each has
 * @param forestVotes how many the forest has
 * @param mark theirs together on the held-out rows
 */
record Committee(List<Teacher> members, int[] votes, int forestVotes, Mark mark) {

  private static final int VOTES = 8;
  /** Small networks can follow only part of what a forest knows, so it must take this share off the loss to sit. */
  private static final double FOREST_GAIN = 0.05;

  static Committee of(List<Teacher> teachers, Folds folds, Setting setting) {
    List<float[][]> outputs = new ArrayList<>();
    teachers.forEach(teacher -> outputs.add(folds.heldOutOutputs(teacher.networks())));
    Committee plain = elect(teachers, outputs, folds, setting);
    if (!setting.uses(Ingredient.FOREST)) {
      return plain;
    }
    outputs.add(folds.gather(fold -> Forest.outputs(folds.learned().get(fold), folds.heldOut().get(fold), setting)));
    Committee mixed = elect(teachers, outputs, folds, setting);
    return mixed.mark.loss() < (1 - FOREST_GAIN) * plain.mark.loss() ? mixed : plain;
  }

  /** Gives each vote in turn to the candidate that then lowers the held-out loss most. Any forest's outputs come last. */
  private static Committee elect(List<Teacher> teachers, List<float[][]> outputs, Folds folds, Setting setting) {
    Map<Integer, Integer> votes = new LinkedHashMap<>(Map.of(0, 0));
    float[][] mean = outputs.getFirst();
    for (int vote = 1; vote <= VOTES; vote++) {
      setting.workers().checkInterrupted();
      float share = 1f / vote;
      int chosen = 0;
      double loss = Double.POSITIVE_INFINITY;
      for (int index = 0; index < outputs.size(); index++) {
        double with =
            setting.loss().total(Outputs.blend(mean, 1 - share, outputs.get(index), share), folds.allHeldOut());
        if (with < loss) {
          loss = with;
          chosen = index;
        }
      }
      mean = Outputs.blend(mean, 1 - share, outputs.get(chosen), share);
      votes.merge(chosen, 1, Integer::sum);
    }
    int forestVotes = requireNonNullElse(votes.remove(teachers.size()), 0);
    return new Committee(votes.keySet().stream().map(teachers::get).toList(),
        votes.values().stream().mapToInt(count -> count).toArray(), forestVotes,
        setting.mark(mean, folds.allHeldOut()));
  }

  float[][] outputs(Patterns rows, Setting setting) {
    Workers workers = setting.workers();
    float[][] mean = new float[setting.outputs()][rows.rows()];
    if (forestVotes > 0) {
      mean = Outputs.blend(mean, 1, Forest.outputs(setting.rows(), rows, setting), (float) forestVotes / VOTES);
    }
    for (int member = 0; member < votes.length; member++) {
      List<Network> networks = members.get(member).networks();
      for (float[][] outputs : workers.map(networks.size(), fold -> ForwardPass.outputs(networks.get(fold), rows))) {
        workers.checkInterrupted();
        mean = Outputs.blend(mean, 1, outputs, (float) votes[member] / VOTES / networks.size());
      }
    }
    return mean;
  }
}
