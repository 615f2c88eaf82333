package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.parallel.Workers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The teachers whose mean output, over all their folds, is the run's best guess at the truth.
 *
 * @param members the teachers with a vote, in the order in which they were chosen
 * @param votes how many votes each has
 * @param mark theirs together on the held-out rows
 */
record Committee(List<Teacher> members, int[] votes, Mark mark) {

  private static final int VOTES = 8;

  /** Gives each vote in turn to the teacher that then lowers the held-out loss most. */
  static Committee of(List<Teacher> teachers, Folds folds, Setting setting) {
    List<float[][]> outputs = teachers.stream().map(teacher -> folds.heldOutOutputs(teacher.networks())).toList();
    Map<Integer, Integer> votes = new LinkedHashMap<>();
    float[][] mean = outputs.getFirst();
    for (int vote = 1; vote <= VOTES; vote++) {
      setting.workers().checkInterrupted();
      float share = 1f / vote;
      int chosen = 0;
      double loss = Double.POSITIVE_INFINITY;
      for (int index = 0; index < teachers.size(); index++) {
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
    return new Committee(votes.keySet().stream().map(teachers::get).toList(),
        votes.values().stream().mapToInt(count -> count).toArray(), setting.mark(mean, folds.allHeldOut()));
  }

  float[][] outputs(Patterns rows, Workers workers) {
    float[][] mean = new float[members.getFirst().networks().getFirst().wiring().outputs()][rows.rows()];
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
