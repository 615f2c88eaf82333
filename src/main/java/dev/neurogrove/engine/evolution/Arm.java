package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.data.ProblemShape;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.parallel.Workers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm with its settings. Each algorithm has one record of this type, which is the request body, the stored
 * JSON and the engine's settings: ranges are validation annotations, and its constructor fills in the defaults.
 */
public interface Arm {

  /** Absent only until the experiment's spec is resolved. */
  @Nullable
  String name();

  String algorithm();

  @Nullable
  StopRules stop();

  Encoding encoding();

  /** Whether it trains on the validation rows too. Its error on them then says nothing of unseen rows. */
  default Boolean learnValidationRows() {
    return false;
  }

  /** Why these settings cannot run on such a problem; empty when they can. Asked only of settings within range. */
  List<Objection> objections(ProblemShape shape);

  /** The number of the last generation, unless a stop rule ends the run sooner. */
  int lastGeneration(ProblemShape shape);

  /** A generous estimate of one run's memory, its checkpoint included and its coded rows left out. */
  long memoryBytes(ProblemShape shape);

  Algorithm<?> prepare(TrainingData data, long seed, Workers workers);

  /** A reason for refusal, and the setting that it concerns. */
  record Objection(String field, String message) {}
}
