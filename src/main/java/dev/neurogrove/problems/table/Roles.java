package dev.neurogrove.problems.table;

import java.util.List;
import java.util.Set;

/**
 * The task of a problem and the part that each column plays in it, by index.
 *
 * @param time the columns that order the rows, the largest unit first
 * @param weights the column of row weights, or -1
 */
record Roles(Task task, List<Integer> targets, List<Integer> inputs, List<Integer> ignored, List<Integer> time,
    List<Integer> group, int weights) {

  Roles withInputs(List<Integer> changed) {
    return new Roles(task, targets, changed, ignored, time, group, weights);
  }

  Roles withTime(List<Integer> changed) {
    return new Roles(task, targets, inputs, ignored, changed, group, weights);
  }

  /** A group is no input, since the test's groups are all new. */
  Roles withGuessedGroup(List<Integer> changed) {
    return new Roles(task, targets, without(inputs, changed), ignored, time, changed, weights);
  }

  static List<Integer> without(List<Integer> some, List<Integer> others) {
    Set<Integer> excluded = Set.copyOf(others);
    return some.stream().filter(column -> !excluded.contains(column)).toList();
  }
}
