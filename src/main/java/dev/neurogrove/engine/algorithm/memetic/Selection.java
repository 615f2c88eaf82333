package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.random.RandomStream;
import java.util.List;

final class Selection {

  private Selection() {}

  /** Walks down a list that is sorted best first, and stops at each entry with the given chance. */
  static <T> T byRank(List<T> ranked, double chance, RandomStream random) {
    int rank = 0;
    while (!random.chance(chance)) {
      rank++;
    }
    return ranked.get(rank % ranked.size());
  }

  static <T> T any(List<T> choices, RandomStream random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
