package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import dev.neurogrove.engine.algorithm.strategy.Finding;
import dev.neurogrove.engine.network.Network;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A network that the search has found, with the genes to go on from. */
record Solution(Topology topology, Finding finding, Network network) {

  Design design() {
    return new Design(topology, finding.point());
  }

  double cost() {
    return finding.cost().value();
  }

  /** The front with this on it, unless one that is no larger is as good. It is sorted by size, so its last is best. */
  List<Solution> joining(List<Solution> front) {
    if (front.stream().anyMatch(other -> other.covers(this) && other.finding.cost().finite())) {
      return front;
    }
    List<Solution> joined = new ArrayList<>(front);
    joined.removeIf(other -> covers(other) || !other.finding.cost().finite());
    joined.add(this);
    joined.sort(Comparator.comparingInt(Solution::size));
    return joined;
  }

  private boolean covers(Solution other) {
    return finding.cost().compareTo(other.finding.cost()) <= 0
        && (size() <= other.size() || !other.finding.cost().finite());
  }

  private int size() {
    return network.wiring().connections();
  }
}
