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
record Sample(Patterns rows, int @Nullable [] places) {

  /** In standard deviations of the training rows. */
  private static final double FAR = 30;

  /** At most so many of the training rows and, if they are to be learned, the validation rows. */
  static Sample of(TrainingData data, boolean withValidation, int maxRows, RandomStream random) {
    Patterns train = data.train();
    int[] usable = withValidation ? withinReach(data.validation(), train.rows()) : new int[0];
    int[] chosen = Arrays.stream(random.permutation(train.rows() + usable.length)).limit(maxRows).sorted().toArray();
    int[] places = random.permutation(chosen.length);
    Patterns rows = train.select(Arrays.stream(chosen).filter(row -> row < train.rows()).toArray())
        .followedBy(data.validation().select(
            Arrays.stream(chosen).filter(row -> row >= train.rows()).map(row -> usable[row - train.rows()]).toArray()));
    return new Sample(rows.select(places), data.ordered() ? places : null);
  }

  /**
   * Numbers are standardised on the training rows, none of which can then lie further out than the root of their count.
   * A validation row can, as with a 999999 for "unknown", and its loss would outweigh that of all the others.
   */
  private static int[] withinReach(Patterns validation, int trainRows) {
    double reach = Math.max(FAR, Math.sqrt(trainRows));
    boolean[] far = new boolean[validation.rows()];
    for (float[][] columns : List.of(validation.inputs(), validation.targets())) {
      for (float[] column : columns) {
        for (int row = 0; row < far.length; row++) {
          far[row] |= Math.abs(column[row]) > reach;
        }
      }
    }
    return IntStream.range(0, far.length).filter(row -> !far[row]).toArray();
  }
}
