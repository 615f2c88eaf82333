package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.OwnProblem;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Divides examples into training, validation and test. The size of each part is the same for every seed. */
sealed interface Splitter {

  int PARTS = 3;

  int size(int part);

  /** The examples of each part, ascending. */
  int[][] draw(long seed);

  static Splitter inOrder(int[] sizes) {
    return new Ranges(new int[]{0, sizes[0], sizes[0] + sizes[1]}, sizes);
  }

  /** A data set's own split counts rows, some of which may lack a target. */
  static Splitter fixed(OwnProblem.Parts parts, int tableRows, int[] rows) {
    if (parts.train() + parts.validation() + parts.test() > tableRows) {
      return new Ranges(new int[PARTS], new int[]{rows.length, rows.length, rows.length});
    }
    int train = (int) Arrays.stream(rows).filter(row -> row < parts.train()).count();
    int test = (int) Arrays.stream(rows).filter(row -> row >= tableRows - parts.test()).count();
    return inOrder(new int[]{train, rows.length - train - test, test});
  }

  /** Keeps each combination of the given classes in proportion. With none, the draw is simply random. */
  static Splitter drawn(int[] sizes, int[] rows, List<Column> classes) {
    int[] stratumOf = new int[rows.length];
    for (Column column : classes) {
      Map<Long, Integer> combinations = new HashMap<>();
      Arrays.setAll(stratumOf, example -> combinations.computeIfAbsent(
          (long) stratumOf[example] * column.labels().size() + (long) column.get(rows[example]),
          _ -> combinations.size()));
    }
    int[] counts = new int[Arrays.stream(stratumOf).max().orElse(0) + 1];
    Arrays.stream(stratumOf).forEach(stratum -> counts[stratum]++);
    int[][] members = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
    int[] filled = new int[counts.length];
    for (int example = 0; example < rows.length; example++) {
      members[stratumOf[example]][filled[stratumOf[example]]++] = example;
    }
    return new Strata(members, quotas(counts, sizes), sizes);
  }

  /**
   * Fills the parts one example at a time, always from the stratum that has given the least of itself. So each gives
   * its first example to training before any gives a second.
   */
  private static int[][] quotas(int[] counts, int[] sizes) {
    if (counts.length == 1) {
      return new int[][]{sizes};
    }
    int[] given = new int[counts.length];
    PriorityQueue<Integer> next = new PriorityQueue<>(Comparator
        .<Integer>comparingDouble(stratum -> given[stratum] == 0 ? 0 : (given[stratum] + 0.5) / counts[stratum])
        .thenComparingInt(stratum -> stratum));
    IntStream.range(0, counts.length).forEach(next::add);
    int[][] quotas = new int[counts.length][PARTS];
    for (int part = 0; part < PARTS; part++) {
      for (int taken = 0; taken < sizes[part]; taken++) {
        int stratum = next.remove();
        quotas[stratum][part]++;
        if (++given[stratum] < counts[stratum]) {
          next.add(stratum);
        }
      }
    }
    return quotas;
  }

  record Ranges(int[] starts, int[] sizes) implements Splitter {

    @Override
    public int size(int part) {
      return sizes[part];
    }

    @Override
    public int[][] draw(long seed) {
      return IntStream.range(0, PARTS)
          .mapToObj(part -> IntStream.range(starts[part], starts[part] + sizes[part]).toArray())
          .toArray(int[][]::new);
    }
  }

  record Strata(int[][] members, int[][] quotas, int[] sizes) implements Splitter {

    @Override
    public int size(int part) {
      return sizes[part];
    }

    @Override
    public int[][] draw(long seed) {
      RandomStream random = RandomStream.of(seed);
      byte[] partOf = new byte[sizes[0] + sizes[1] + sizes[2]];
      for (int stratum = 0; stratum < members.length; stratum++) {
        int[] shuffled = members[stratum].clone();
        random.shuffle(shuffled);
        for (int i = quotas[stratum][0]; i < shuffled.length; i++) {
          partOf[shuffled[i]] = (byte) (i < quotas[stratum][0] + quotas[stratum][1] ? 1 : 2);
        }
      }
      int[][] parts = {new int[sizes[0]], new int[sizes[1]], new int[sizes[2]]};
      int[] filled = new int[PARTS];
      for (int example = 0; example < partOf.length; example++) {
        parts[partOf[example]][filled[partOf[example]]++] = example;
      }
      return parts;
    }
  }
}
