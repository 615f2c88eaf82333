package dev.neurogrove.engine.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that an algorithm may see of a problem. The test rows are not here, so they cannot steer a search.
 *
 * @param ordered whether the rows follow each other in time, first the training and then the validation rows
 * @param groups for the training and then the validation rows, a number that rows share if they belong together
 */
public record TrainingData(Patterns train, Patterns validation, List<Head> heads, boolean ordered,
    int @Nullable [] groups, InputCells cells) {

  public TrainingData(Patterns train, Patterns validation, List<Head> heads, boolean ordered) {
    this(train, validation, heads, ordered, null, InputCells.oneForEach(train.inputs().length));
  }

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
