package dev.neurogrove.engine.fitness.table;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The predictions of a network or a trivial rule for all targets, set against the truth. */
record RowTally(Patterns rows, List<TargetTally> targets) {
  /** The normal distribution's one-sided 5% point. */
  private static final double BEYOND_CHANCE = 1.645;

  /** Where the true values are constant, no rule has a finite NRMS, and the losses decide. */
  static final Comparator<RowTally> BEST_FIRST = Comparator.comparingDouble((RowTally tally) -> {
    double error = tally.value(Measures.ERROR);
    return Double.isFinite(error) ? error : Double.POSITIVE_INFINITY;
  }).thenComparingDouble(RowTally::totalLoss);

  /** With several targets it is their mean, but a row is wrong if any of its classes is, and units do not mix. */
  double value(Measure measure) {
    if (targets.size() == 1) {
      return targets.getFirst().value(measure);
    } else if (classes() && measure.equals(Measures.ERROR)) {
      return totalLoss() / rows.totalWeight();
    } else if (classes() && measure.equals(Measures.ACCURACY)) {
      return 1 - value(Measures.ERROR);
    }
    return measure.unit() == Measure.Unit.TARGET
        ? Double.NaN
        : targets.stream().mapToDouble(target -> target.value(measure)).average().orElseThrow();
  }

  /**
   * Whether its error is lower than the other's by more than the luck of the rows would give, by a paired test of their
   * losses. Rows that err alike count as one case: those of a group, and short stretches of a forecast.
   */
  boolean beats(RowTally other, boolean balanced) {
    int[] groups = rows.history() == null ? rows.groups() : null;
    int stretch = rows.history() == null ? 1 : (int) Math.cbrt(rows.rows());
    double[] gains =
        new double[groups == null ? Math.ceilDiv(rows.rows(), stretch) : Arrays.stream(groups).max().orElse(0) + 1];
    for (int row = 0; row < rows.rows(); row++) {
      gains[groups == null ? row / stretch : groups[row]] +=
          rows.weight(row) * (other.loss(row, balanced) - loss(row, balanced));
    }
    double sum = 0;
    double squares = 0;
    for (double gain : gains) {
      sum += gain;
      squares += gain * gain;
    }
    int cases = gains.length;
    return sum > BEYOND_CHANCE * Math.sqrt(Math.max(0, squares - sum * sum / cases) * cases / (cases - 1));
  }

  private double totalLoss() {
    return IntStream.range(0, rows.rows()).mapToDouble(row -> rows.weight(row) * loss(row, false)).sum();
  }

  private double loss(int row, boolean balanced) {
    double loss = 0;
    for (TargetTally target : targets) {
      loss += balanced && target instanceof ClassTally classes ? classes.balancedLoss(row) : target.loss(row);
    }
    return classes() && !balanced ? Math.min(1, loss) : loss;
  }

  private boolean classes() {
    return targets.getFirst() instanceof ClassTally;
  }
}
