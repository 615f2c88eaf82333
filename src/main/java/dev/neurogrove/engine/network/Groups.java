package dev.neurogrove.engine.network;

import java.util.Arrays;

/** Slots sorted into groups, stage by stage and kind by kind, without a comparison or a branch. */
final class Groups {

  final int[] slots;
  private final int kinds;
  private final int[] starts;
  private final int[] ends;
  private final int[] kindsUsed;

  /** At most 32 kinds. Any one kind has room for a whole stage of every network. */
  Groups(Stages stages, int kinds, int networks) {
    this.kinds = kinds;
    kindsUsed = new int[stages.count()];
    starts = new int[stages.count() * kinds];
    int size = 0;
    for (int group = 0; group < starts.length; group++) {
      starts[group] = size;
      size += networks * (stages.end(group / kinds) - stages.first(group / kinds));
    }
    ends = starts.clone();
    slots = new int[size];
  }

  void clear() {
    System.arraycopy(starts, 0, ends, 0, starts.length);
    Arrays.fill(kindsUsed, 0);
  }

  void add(int stage, int kind, int slot) {
    slots[ends[stage * kinds + kind]++] = slot;
    kindsUsed[stage] |= 1 << kind;
  }

  /** One bit for each kind that the stage holds. */
  int kindsOf(int stage) {
    return kindsUsed[stage];
  }

  int start(int stage, int kind) {
    return starts[stage * kinds + kind];
  }

  int end(int stage, int kind) {
    return ends[stage * kinds + kind];
  }
}
