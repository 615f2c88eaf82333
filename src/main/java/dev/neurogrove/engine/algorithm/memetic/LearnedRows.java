package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a run learns, shuffled.
 *
 * @param places per row, its rank in time where the rows have an order, and else null
 */
record LearnedRows(Patterns rows, int @Nullable [] places) {

  /** In standard deviations of the training rows. */
  private static final double FAR = 30;

  /** At most so many of the training rows and, if they are to be learned, the validation rows. */
  static LearnedRows of(TrainingData data, boolean withValidation, int maxRows, RandomStream random) {
    // Standardising puts no training row further out than the root of their count, unless it left that row aside.
    double reach = Math.max(FAR, Math.sqrt(data.train().rows()));
    int[] train = withinReach(data.train(), reach);
    int[] validation = withValidation ? withinReach(data.validation(), reach) : new int[0];
    int[] chosen =
        Arrays.stream(random.permutation(train.length + validation.length)).limit(maxRows).sorted().toArray();
    int[] places = random.permutation(chosen.length);
    Patterns rows = data.train()
        .select(Arrays.stream(chosen).filter(row -> row < train.length).map(row -> train[row]).toArray())
        .followedBy(data.validation().select(
            Arrays.stream(chosen).filter(row -> row >= train.length).map(row -> validation[row - train.length])
                .toArray()));
    return new LearnedRows(rows.select(places), data.ordered() ? places : null);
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
