package dev.neurogrove.engine.fitness;

import dev.neurogrove.engine.network.Cohort;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import java.util.List;

/** Networks to score. They need not exist as a {@link Network} each: on few rows, making one costs as much. */
public interface Candidates {

  int size();

  Wiring wiring(int index);

  /** As {@link Network#logits}. */
  boolean logits(int index);

  /** Puts a range of them, all of its wiring, into a cohort. Several threads may fill one each at once. */
  void fill(Cohort cohort, int first, int end);

  /** One of them by itself, for what cannot take a cohort. */
  default Network network(int index) {
    Cohort one = Cohort.withRoom(wiring(index), 1);
    fill(one, index, index + 1);
    return one.first().withLogits(logits(index));
  }

  static Candidates of(List<Network> networks) {
    Network[] all = networks.toArray(Network[]::new);
    return new Candidates() {
      @Override
      public int size() {
        return all.length;
      }

      @Override
      public Wiring wiring(int index) {
        return all[index].wiring();
      }

      @Override
      public boolean logits(int index) {
        return all[index].logits();
      }

      @Override
      public Network network(int index) {
        return all[index];
      }

      @Override
      public void fill(Cohort cohort, int first, int end) {
        for (int index = first; index < end; index++) {
          cohort.set(index - first, all[index]);
        }
      }
    };
  }
}
