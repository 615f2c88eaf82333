package dev.neurogrove.engine.algorithm.memetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SyntheticRowsTest {

  /** Two numbers that lie on a line, and then a category of three values and one of two. */
  @Test
  void madeUpRowsAreNewButKeepTheTablesShapeAndCategories() {
    RandomStream random = RandomStream.of(1);
    float[][] real = new float[7][40];
    for (int row = 0; row < 40; row++) {
      real[0][row] = random.nextFloat(-3, 3);
      real[1][row] = 1 - 2 * real[0][row];
      real[2 + random.nextInt(3)][row] = 1;
      real[5 + random.nextInt(2)][row] = 1;
    }
    Patterns table = new Patterns(40, real, new float[0][]);

    float[][] made = new SyntheticRows(table, Neighbours.of(table, Workers.CALLER)).draw(500, random, Workers.CALLER)
        .inputs();

    assertThat(IntStream.range(0, 500).mapToDouble(row -> made[0][row]).distinct().count()).isGreaterThan(400);
    for (int row = 0; row < 500; row++) {
      assertThat(made[0][row]).isBetween(-3f, 3f);
      assertThat(made[1][row]).isCloseTo(1 - 2 * made[0][row], within(1e-5f));
      assertThat(new float[]{made[2][row], made[3][row], made[4][row]}).containsExactlyInAnyOrder(0, 0, 1);
      assertThat(new float[]{made[5][row], made[6][row]}).containsExactlyInAnyOrder(0, 1);
    }
  }
}
