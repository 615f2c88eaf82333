package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.OwnProblem;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Completes a split, and turns its shares into numbers of rows. */
final class SplitRules {

  private static final List<String> PARTS = List.of("train", "validation", "test");
  private static final double[] USUAL_SHARES = {0.5, 0.25, 0.25};
  /** Lets 0.333 stand for a third. */
  private static final double TOLERANCE = 0.0011;

  private SplitRules() {}

  static Split resolve(TableSpec spec, Roles roles, @Nullable OwnProblem own) {
    Split split = Objects.requireNonNullElse(spec.split(), Split.OPEN);
    Task task = roles.task();
    boolean timed = !roles.time().isEmpty();
    boolean hasShares = split.train() != null || split.validation() != null || split.test() != null
        || split.folds() != null || spec.testDataset() != null || !roles.group().isEmpty()
        || Boolean.TRUE.equals(split.repeatsTogether());
    boolean hasOwn = own != null && own.split() != null && task != Task.FORECAST && !timed;
    Split.Method method = split.method();
    if (method == null) {
      boolean ordered = task == Task.FORECAST || timed || (own != null && own.ordered());
      Split.Method drawn = task == Task.CLASSIFICATION ? Split.Method.STRATIFIED : Split.Method.RANDOM;
      method = hasOwn && !hasShares ? Split.Method.FIXED : ordered ? Split.Method.ORDERED : drawn;
    }
    if (method != Split.Method.ORDERED && (task == Task.FORECAST || timed)) {
      throw ApiException.invalid("split.method",
          "must be ordered for a forecast or with a time column, or the training "
              + "rows would know the future");
    }
    if (method == Split.Method.STRATIFIED && task != Task.CLASSIFICATION) {
      throw ApiException.invalid("split.method", "can be stratified only for classes");
    }
    if (method == Split.Method.FIXED) {
      if (!hasOwn || hasShares) {
        throw ApiException.invalid("split.method",
            hasOwn
                ? "fixed takes no shares, folds, group or test data set; leave it out to draw a split"
                : "the data set has no split of its own");
      }
      return new Split(null, null, null, method);
    }
    if (split.folds() != null && spec.testDataset() != null) {
      throw ApiException.invalid("split.folds", "cannot stand beside testDataset, which is the test of every run");
    }
    double[] given = shares(split);
    if (split.folds() != null || spec.testDataset() != null) {
      // In order, the first stretch is never a test, so there is one more than there are folds.
      double test = split.folds() == null ? 0 : tidy(1.0 / (split.folds() + (method == Split.Method.ORDERED ? 1 : 0)));
      if (Math.abs(given[2] - test) > TOLERANCE) {
        throw ApiException.invalid("split.test",
            "follows from " + (split.folds() == null ? "testDataset" : "folds") + "; leave it out");
      }
      given[2] = test;
    }
    double[] shares = complete(given);
    return new Split(shares[0], shares[1], shares[2], method, split.folds(), split.repeatsTogether());
  }

  static double[] shares(Split split) {
    return new double[]{Objects.requireNonNullElse(split.train(), Double.NaN),
        Objects.requireNonNullElse(split.validation(), Double.NaN),
        Objects.requireNonNullElse(split.test(), Double.NaN)};
  }

  private static double[] complete(double[] given) {
    double sum = Arrays.stream(given).filter(share -> !Double.isNaN(share)).sum();
    double open =
        IntStream.range(0, 3).filter(part -> Double.isNaN(given[part])).mapToDouble(part -> USUAL_SHARES[part])
            .sum();
    if (sum > 1 + TOLERANCE || (open == 0 && sum < 1 - TOLERANCE)) {
      throw ApiException.invalid("split", "train, validation and test must add up to 1, not " + Texts.plain(tidy(sum)));
    }
    double rest = sum > 1 - TOLERANCE ? 0 : 1 - sum;
    double[] shares = IntStream.range(0, 3)
        .mapToDouble(part -> Double.isNaN(given[part]) ? tidy(rest * USUAL_SHARES[part] / open) : given[part])
        .toArray();
    if (shares[0] <= 0) {
      throw ApiException.invalid("split", "leaves no share for training");
    }
    return shares;
  }

  private static double tidy(double share) {
    return BigDecimal.valueOf(share).round(new MathContext(10)).doubleValue();
  }

  /** The rows of each part. A part with a share gets at least one. */
  static int[] sizes(Split resolved, int rows) {
    double[] shares = shares(resolved);
    double sum = shares[0] + shares[1] + shares[2];
    int train = (int) Math.round(rows * shares[0] / sum);
    int untilTest = (int) Math.round(rows * (shares[0] + shares[1]) / sum);
    int[] sizes = {train, untilTest - train, rows - untilTest};
    for (int part = 0; part < 3; part++) {
      if (shares[part] > 0 && sizes[part] == 0) {
        int largest = IntStream.range(0, 3).reduce((a, b) -> sizes[b] > sizes[a] ? b : a).orElseThrow();
        if (sizes[largest] < 2) {
          throw ApiException.invalid("split", "the problem has only " + Texts.count(rows, "usable row")
              + ", which leaves none for " + PARTS.get(part) + ".");
        }
        sizes[largest]--;
        sizes[part]++;
      }
    }
    return sizes;
  }
}
