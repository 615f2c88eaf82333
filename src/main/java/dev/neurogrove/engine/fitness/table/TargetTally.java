package dev.neurogrove.engine.fitness.table;

import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Score;

/** One target's predictions, set against the truth. */
sealed interface TargetTally permits ClassTally, NumberTally {
  /** NaN where it is undefined, or is not a measure of this kind of target. */
  double value(Measure measure);

  /** What a row adds to the error, up to a factor that all rows share. */
  double loss(int row);

  default Score withDetails(Score score) {
    return score;
  }
}
