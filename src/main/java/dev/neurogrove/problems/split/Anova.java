package dev.neurogrove.problems.split;

import dev.neurogrove.datasets.table.Column;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.FDistribution;

/**
 * How far a column differs between groups of rows, by a one-way analysis of variance. Categories count as the
 * indicators of the commonest ones.
 *
 * @param share the share of the variance that the groups explain beyond chance: about 0 for none, and 1 for all
 * @param p the chance of so large a share where the groups mean nothing
 */
public record Anova(double share, double p) {

  private static final int MOST_INDICATORS = 8;

  public static Anova of(Column column, int[] rows, Groups groups) {
    double total = 0;
    double between = 0;
    int present = 0;
    int filled = 0;
    List<DoubleUnaryOperator> variables = variables(column, rows);
    for (DoubleUnaryOperator variable : variables) {
      double mean = Arrays.stream(rows).mapToDouble(column::get).filter(value -> !Double.isNaN(value)).map(variable)
          .average().orElse(0);
      double[] sums = new double[groups.count()];
      int[] sizes = new int[groups.count()];
      for (int i = 0; i < rows.length; i++) {
        if (!Double.isNaN(column.get(rows[i]))) {
          double value = variable.applyAsDouble(column.get(rows[i])) - mean;
          sums[groups.of()[i]] += value;
          sizes[groups.of()[i]]++;
          total += value * value;
        }
      }
      between += IntStream.range(0, sums.length).mapToDouble(g -> sums[g] * sums[g] / Math.max(1, sizes[g])).sum();
      present = Arrays.stream(sizes).sum();
      filled = (int) Arrays.stream(sizes).filter(size -> size > 0).count();
    }
    if (filled < 2 || present <= filled || !(total > 0 && Double.isFinite(total))) {
      return new Anova(0, 1);
    }
    double within = Math.max(0, total - between) / (present - filled);
    // The indicators of all categories add up to 1, and so have one degree of freedom less.
    double freedom = Math.max(1, variables.size() - 1);
    return new Anova(1 - within / (total / (present - 1)), FDistribution
        .of(freedom * (filled - 1), freedom * (present - filled)).survivalProbability(between / (filled - 1) / within));
  }

  private static List<DoubleUnaryOperator> variables(Column column, int[] rows) {
    if (!column.categorical()) {
      return List.of(DoubleUnaryOperator.identity());
    }
    int[] counts = new int[column.labels().size()];
    Arrays.stream(rows).mapToDouble(column::get).filter(code -> !Double.isNaN(code))
        .forEach(code -> counts[(int) code]++);
    return IntStream.range(0, counts.length).filter(code -> counts[code] > 0).boxed()
        .sorted(Comparator.comparingInt(code -> -counts[code])).limit(MOST_INDICATORS)
        .<DoubleUnaryOperator>map(code -> value -> value == code ? 1 : 0).toList();
  }
}
