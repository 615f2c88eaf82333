package dev.neurogrove.engine.training;

import dev.neurogrove.engine.kernel.Instructions;
import dev.neurogrove.engine.network.Stages;
import java.util.function.IntPredicate;

/** Per stage, a list of the neurons that a kernel can take in pairs, and a list of the others. */
record StageLists(Instructions instructions, int[] pairs, int[] singles) {

  static StageLists of(Instructions instructions, int[] names, Stages stages, IntPredicate wanted,
      IntPredicate pairsWithNext) {
    int[] pairs = new int[stages.count()];
    int[] singles = new int[stages.count()];
    for (int stage = 0; stage < stages.count(); stage++) {
      pairs[stage] = Instructions.NONE;
      singles[stage] = Instructions.NONE;
      for (int neuron = stages.first(stage); neuron < stages.end(stage); neuron++) {
        if (wanted.test(neuron) && neuron + 1 < stages.end(stage) && pairsWithNext.test(neuron)) {
          pairs[stage] = instructions.link(names[neuron++], pairs[stage]);
        } else if (wanted.test(neuron)) {
          singles[stage] = instructions.link(names[neuron], singles[stage]);
        }
      }
    }
    return new StageLists(instructions, pairs, singles);
  }
}
