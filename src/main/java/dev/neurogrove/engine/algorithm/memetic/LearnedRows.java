package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a run learns, shuffled.
 *
 * @param places per row, its rank in time where the rows have an order, and else null
 * @param groups per row, its group where rows belong together, and else null
 * @param drifts whether the rows have an order but are no forecast's
 * @param errorFactor turns an NRMS of the coded targets into one of the values that they stand for
 */
record LearnedRows(Patterns rows, int @Nullable [] places, int @Nullable [] groups, boolean drifts,
    double errorFactor) {

  /** In standard deviations of the training rows. */
  private static final double FAR = 30;
  /** A forecast's latest row weighs e to this power times as much as its first. */
  private static final double RECENCY = 1.5;

  /** At most so many of the training rows and, if they are to be learned, the validation rows. */
  static LearnedRows of(TrainingData data, boolean withValidation, int maxRows, RandomStream random) {
    // Standardising puts no training row further out than the root of their count, unless it left that row aside.
    double reach = Math.max(FAR, Math.sqrt(data.train().rows()));
    int[] train = withinReach(data.train(), reach);
    int[] validation = withValidation ? withinReach(data.validation(), reach) : new int[0];
    int[] chosen =
        Arrays.stream(random.permutation(train.length + validation.length)).limit(maxRows).sorted().toArray();
    int[] places = random.permutation(chosen.length);
    Patterns joined = data.train()
        .select(Arrays.stream(chosen).filter(row -> row < train.length).map(row -> train[row]).toArray())
        .followedBy(data.validation().select(
            Arrays.stream(chosen).filter(row -> row >= train.length).map(row -> validation[row - train.length])
                .toArray()));
    Patterns rows = joined.weights() == null ? joined : averagingOne(joined);
    int[] all = data.groups();
    int[] groups = all == null
        ? null
        : Arrays.stream(places).map(place -> chosen[place])
            .map(row -> all[row < train.length ? train[row] : data.train().rows() + validation[row - train.length]])
            .toArray();
    return new LearnedRows((rows.history() == null ? rows : favouringRecent(rows)).select(places),
        data.ordered() ? places : null, groups, data.ordered() && rows.history() == null,
        rows.history() == null
            ? 1
            : data.heads().stream().mapToDouble(head -> errorFactor(rows, (Head.Numeric) head)).average().orElse(1));
  }

  /** Weight decay is set against that scale, which the validation rows' weights may have left. */
  private static Patterns averagingOne(Patterns rows) {
    double mean = rows.totalWeight() / rows.rows();
    float[] weights = new float[rows.rows()];
    for (int row = 0; row < weights.length; row++) {
      weights[row] = (float) (rows.weight(row) / mean);
    }
    return rows.withWeights(weights);
  }

  /** A series changes its ways, and what comes next is most like its latest rows. The search needs no history. */
  private static Patterns favouringRecent(Patterns rows) {
    float[] weights = new float[rows.rows()];
    double mean = StrictMath.expm1(RECENCY) / RECENCY;
    for (int row = 0; row < weights.length; row++) {
      weights[row] = (float) (rows.weight(row) * StrictMath.exp(RECENCY * (row + 0.5) / weights.length) / mean);
    }
    return rows.withHistory(null).withWeights(weights);
  }

  /** A forecast learns changes, whose spread is less than that of its values. */
  private static double errorFactor(Patterns rows, Head.Numeric head) {
    float[] targets = rows.targets()[head.firstOutput()];
    double scales = IntStream.range(0, rows.rows()).mapToDouble(row -> rows.scale(head, row) * rows.scale(head, row))
        .average().orElse(1);
    double factor = head.deviation() * Math.sqrt(scales * variance(rows, row -> targets[row])
        / variance(rows, row -> rows.value(head, targets[row], row)));
    return Double.isFinite(factor) ? factor : 1;
  }

  private static double variance(Patterns rows, IntToDoubleFunction value) {
    double mean = IntStream.range(0, rows.rows()).mapToDouble(value).average().orElse(0);
    return IntStream.range(0, rows.rows()).mapToDouble(value).map(each -> (each - mean) * (each - mean)).average()
        .orElse(0);
  }

  /** The loss of a row far out, as with a 999999 for "unknown", would outweigh that of all the others. */
  private static int[] withinReach(Patterns part, double reach) {
    boolean[] far = new boolean[part.rows()];
    for (float[][] columns : List.of(part.inputs(), part.targets())) {
      for (float[] column : columns) {
        for (int row = 0; row < far.length; row++) {
          far[row] |= Math.abs(column[row]) > reach;
        }
      }
    }
    return IntStream.range(0, far.length).filter(row -> !far[row]).toArray();
  }
}
