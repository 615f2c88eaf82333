package dev.neurogrove.engine.data;

import java.util.List;

/**
 * All that an algorithm may see of a problem. The test rows are not here, so they cannot steer a search.
 *
 * @param ordered whether the rows follow each other in time, first the training and then the validation rows
 */
public record TrainingData(Patterns train, Patterns validation, List<Head> heads, boolean ordered) {

  public TrainingData(Patterns train, Patterns validation, List<Head> heads) {
    this(train, validation, heads, false);
  }

  public int inputs() {
    return train.inputs().length;
  }

  public int outputs() {
    return Head.outputs(heads);
  }

  public boolean classification() {
    return heads.getFirst() instanceof Head.Classes;
  }
}
