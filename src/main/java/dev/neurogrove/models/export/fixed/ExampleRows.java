package dev.neurogrove.models.export.fixed;

import java.util.List;

/**
 * Rows of the run that made a model.
 *
 * @param title what they are, such as "the run's 37 test rows"
 */
@SuppressWarnings("ArrayRecordComponent")
public record ExampleRows(String title, List<Row> rows) {

  /**
   * One row, or one step of an episode.
   *
   * @param cells the graph's inputs
   * @param truths for each target its number or its label's index; none where there is no right answer
   * @param first whether a network with memory starts afresh here
   */
  public record Row(double[] cells, double[] truths, boolean first) {}
}
