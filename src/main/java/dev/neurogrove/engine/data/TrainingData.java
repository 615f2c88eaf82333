package dev.neurogrove.engine.data;

import java.util.List;

/** All that an algorithm may see of a problem. The test rows are not here, so they cannot steer a search. */
public record TrainingData(Patterns train, Patterns validation, List<Head> heads) {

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
