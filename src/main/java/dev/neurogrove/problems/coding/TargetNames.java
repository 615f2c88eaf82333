package dev.neurogrove.problems.coding;

import dev.neurogrove.engine.fitness.table.LearnedTarget;
import java.util.List;

/** What scores call a model's targets and their labels. */
public final class TargetNames {
  private TargetNames() {}

  public static List<LearnedTarget.Names> of(Preprocessing coding) {
    return coding.targets().stream().map(target -> new LearnedTarget.Names(target.key(),
        target instanceof Target.Classes classes ? classes.labels() : List.of())).toList();
  }
}
