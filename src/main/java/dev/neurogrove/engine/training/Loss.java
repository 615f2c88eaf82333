package dev.neurogrove.engine.training;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.Tile;

/** What a trainer minimises, summed over rows. Each method works on {@code count} consecutive slots of each kind. */
public interface Loss {

  /** Half the sum of squared errors. */
  @SuppressWarnings("ClassInitializationDeadlock") // Nothing but this constant reaches the class.
  Loss SQUARED = new SquaredLoss();

  /** Uses the scratch slots as it likes. Not finite if any output is not. */
  double value(Tile tile, int outputs, int targets, int scratch, int count);

  /** The same, with each row counting as much as the slot of weights says. */
  double weightedValue(Tile tile, int outputs, int targets, int scratch, int count, int weights);

  /** Sets the deltas to the derivative by each output, which is prediction less target, and to 0 in padding. */
  void derivatives(Tile tile, int outputs, int targets, int deltas, int count);

  /**
   * Sets the deltas to one of {@code count} vectors whose outer products add up to the second derivative by the
   * outputs, and to 0 in padding.
   */
  void curvatureRoot(Tile tile, int outputs, int deltas, int count, int which);

  /** The loss of outputs that were worked out earlier, as {@code [output][row]}. */
  default double total(float[][] outputs, Patterns patterns) {
    int count = outputs.length;
    Tile tile = Tile.ofThread(3 * count + 1, 0);
    float[] weights = patterns.weights();
    double total = 0;
    for (int row = 0; row < patterns.rows(); row += Tile.MAX_ROWS) {
      tile.setRows(Math.min(Tile.MAX_ROWS, patterns.rows() - row));
      tile.load(0, outputs, row);
      tile.load(count, patterns.targets(), row);
      if (weights == null) {
        total += value(tile, 0, count, 2 * count, count);
      } else {
        tile.load(3 * count, new float[][]{weights}, row);
        total += weightedValue(tile, 0, count, 2 * count, count, 3 * count);
      }
    }
    return total;
  }

  /** The targets that these outputs predict: numbers as they are, and probabilities for log-odds. */
  default float[][] predictions(float[][] outputs) {
    int count = outputs.length;
    int rows = outputs[0].length;
    float[][] predictions = new float[count][rows];
    Tile tile = Tile.ofThread(3 * count, 0);
    for (int row = 0; row < rows; row += Tile.MAX_ROWS) {
      tile.setRows(Math.min(Tile.MAX_ROWS, rows - row));
      tile.load(0, outputs, row);
      tile.load(count, predictions, row);
      derivatives(tile, 0, count, 2 * count, count);
      tile.store(2 * count, predictions, row);
    }
    return predictions;
  }
}
