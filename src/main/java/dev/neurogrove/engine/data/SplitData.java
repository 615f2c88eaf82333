package dev.neurogrove.engine.data;

/**
 * The three parts of a coded problem. Validation and test rows may be empty.
 *
 * @param balanced whether the weights only balance the classes for the search. The test rows then have none, and every
 *     part is reported with its rows as they are.
 */
public record SplitData(TrainingData training, Patterns test, boolean balanced) {

  public SplitData(TrainingData training, Patterns test) {
    this(training, test, false);
  }
}
