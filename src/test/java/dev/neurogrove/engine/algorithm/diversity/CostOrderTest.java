package dev.neurogrove.engine.algorithm.diversity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CostOrderTest {

  private static final double[] VALUES = {-Double.MAX_VALUE, -475, -1, Math.nextUp(-1.0), -Double.MIN_VALUE, 0,
      Double.MIN_VALUE, 0.25, Math.nextUp(0.25), 1e300, Double.POSITIVE_INFINITY};

  @Test
  void ordersNegativeAndPositiveCostsAsAStableSortDoes() {
    RandomStream random = RandomStream.of(5);
    for (int size = 1; size < 200; size++) {
      Cost[] costs = new Cost[size];
      Arrays.setAll(costs, _ -> new Cost(VALUES[random.nextInt(VALUES.length)], VALUES[random.nextInt(VALUES.length)]));
      CostOrder order = new CostOrder(costs);

      assertThat(IntStream.range(0, size).mapToObj(_ -> order.next()).toList())
          .isEqualTo(IntStream.range(0, size).boxed().sorted(Comparator.comparing(index -> costs[index])).toList());
    }
  }
}
