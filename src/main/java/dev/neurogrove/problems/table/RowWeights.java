package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.split.Groups;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How much each row counts. */
final class RowWeights {

  /** Against the mean, so that no weight is 0 as a float. */
  private static final double LEAST = 1e-30;

  private RowWeights() {}

  /** Leaves out the examples that count for nothing. The rows of a test data set that has no weights all count. */
  static Examples counting(Examples examples, ProblemData data, int column, Remarks remarks) {
    Column weights = data.column(column);
    String name = Texts.quote(data.name(column));
    Arrays.stream(examples.targetRows()).filter(row -> weights.get(row) < 0).findFirst().ifPresent(row -> {
      throw ApiException.invalid(row < data.dataset().rows() ? "weights" : "testDataset",
          "column " + name + " has a negative weight in row " + data.rowInItsDataset(row) + ".");
    });
    boolean testHasWeights = data.testHas(column);
    Examples counting =
        examples.where(row -> weights.get(row) > 0 || (!testHasWeights && row >= data.dataset().rows()));
    if (counting.count() < examples.count()) {
      remarks.note("Left out: " + Texts.count(examples.count() - counting.count(), "row") + " whose weight in " + name
          + " is 0 or missing.");
    }
    return counting;
  }

  /** In units of the mean weight of {@code peers}. Null where the rows have none. */
  static float @Nullable [] of(Column weights, int[] rows, int[] peers) {
    return rows.length == 0 || Double.isNaN(weights.get(rows[0]))
        ? null
        : over(Arrays.stream(rows).mapToDouble(weights::get).toArray(),
            Arrays.stream(peers).mapToDouble(weights::get).average().orElse(1));
  }

  /** Each class, or each combination of several targets' classes, gets the same weight in all. */
  static float[] balancing(List<Column> classes, int[] rows) {
    Groups groups = Groups.alikeIn(classes, rows);
    int[] sizes = groups.sizes();
    double[] weights = Arrays.stream(groups.of()).mapToDouble(group -> 1.0 / sizes[group]).toArray();
    return over(weights, Arrays.stream(weights).average().orElse(1));
  }

  private static float[] over(double[] weights, double mean) {
    float[] scaled = new float[weights.length];
    for (int row = 0; row < scaled.length; row++) {
      scaled[row] = (float) Math.max(LEAST, weights[row] / mean);
    }
    return scaled;
  }
}
