package dev.neurogrove.problems.table;

import java.util.List;

/**
 * The task of a problem and the part that each column plays in it, by index.
 *
 * @param time the column that orders the rows, or -1
 */
record Roles(Task task, List<Integer> targets, List<Integer> inputs, List<Integer> ignored, int time,
    List<Findings.LeftOut> leftOut) {

  /** Named as the time column, this asks for the file's order. */
  static final String FILE_ORDER = "";
}
