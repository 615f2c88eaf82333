package dev.neurogrove.problems.split;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A division of examples into groups, which are numbered in the order of their first examples.
 *
 * @param of each example's group
 */
public record Groups(int[] of, int count) {

  public static Groups singles(int examples) {
    return new Groups(IntStream.range(0, examples).toArray(), examples);
  }

  /** Rows that agree in all of the columns. Those are visited one at a time, and need not be in memory together. */
  public static Groups alikeIn(Iterable<Column> columns, int[] rows) {
    long[] keys = new long[rows.length];
    for (Column column : columns) {
      Arrays.setAll(keys, i -> RandomStream.derive(keys[i], Double.doubleToLongBits(column.get(rows[i]) + 0.0)));
    }
    return ofKeys(keys);
  }

  public static Groups ofKeys(long[] keys) {
    long[] sorted = keys.clone();
    Arrays.sort(sorted);
    // The search ends at the same place for equal keys, so that place can hold their number, counted from 1.
    int[] numbers = new int[keys.length];
    int[] of = new int[keys.length];
    int count = 0;
    for (int example = 0; example < keys.length; example++) {
      int place = Arrays.binarySearch(sorted, keys[example]);
      if (numbers[place] == 0) {
        numbers[place] = ++count;
      }
      of[example] = numbers[place] - 1;
    }
    return new Groups(of, count);
  }

  /** The same, but that a row with a missing cell belongs to no other. */
  public Groups apartWhereMissing(Column column, int[] rows) {
    return ofKeys(IntStream.range(0, of.length).mapToLong(i -> Double.isNaN(column.get(rows[i])) ? ~i : of[i])
        .toArray());
  }

  /** Examples that are together both here and there. */
  public Groups within(Groups other) {
    return ofKeys(IntStream.range(0, of.length).mapToLong(i -> (long) of[i] * other.count + other.of[i]).toArray());
  }

  /** Examples that are together here or there, also by way of others. */
  public Groups joinedWith(Groups other) {
    int[] parents = IntStream.range(0, count).toArray();
    int[] firsts = other.firsts();
    for (int example = 0; example < of.length; example++) {
      parents[root(parents, of[example])] = root(parents, of[firsts[other.of[example]]]);
    }
    return ofKeys(Arrays.stream(of).mapToLong(group -> root(parents, group)).toArray());
  }

  private static int root(int[] parents, int start) {
    int group = start;
    while (parents[group] != group) {
      parents[group] = parents[parents[group]];
      group = parents[group];
    }
    return group;
  }

  public Groups select(int[] examples) {
    return ofKeys(Arrays.stream(examples).mapToLong(example -> of[example]).toArray());
  }

  public int[] sizes() {
    int[] sizes = new int[count];
    Arrays.stream(of).forEach(group -> sizes[group]++);
    return sizes;
  }

  /** Each group's first example. */
  public int[] firsts() {
    int[] firsts = new int[count];
    for (int example = of.length - 1; example >= 0; example--) {
      firsts[of[example]] = example;
    }
    return firsts;
  }

  /** Of each list of examples, those that are the first of their group. */
  public int[][] firstsAmong(int[][] lists) {
    int[] firsts = firsts();
    return Arrays.stream(lists)
        .map(examples -> Arrays.stream(examples).filter(example -> firsts[of[example]] == example).toArray())
        .toArray(int[][]::new);
  }

  /** Each group's examples, ascending. */
  public int[][] members() {
    int[][] members = Arrays.stream(sizes()).mapToObj(int[]::new).toArray(int[][]::new);
    int[] filled = new int[count];
    for (int example = 0; example < of.length; example++) {
      members[of[example]][filled[of[example]]++] = example;
    }
    return members;
  }

  /** The examples that are not the first of their group. */
  public int repeats() {
    return of.length - count;
  }

  /** The chance that two examples, drawn with replacement, are in one group. */
  public double chanceTogether() {
    return Arrays.stream(sizes()).mapToDouble(size -> (double) size * size).sum() / of.length / of.length;
  }
}
