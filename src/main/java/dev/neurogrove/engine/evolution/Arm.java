package dev.neurogrove.engine.evolution;

import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.network.Scratch;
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

  /** How it wants a table's rows coded. */
  default Encoding encoding() {
    return new Encoding(Encoding.Scaling.STANDARD, true);
  }

  /** Whether it trains by gradient, and so runs on tables alone. It is then asked about no other problem. */
  default boolean needsGradients() {
    return false;
  }

  /** Whether it trains on the validation rows too. Its error on them then says nothing of unseen rows. */
  default Boolean learnValidationRows() {
    return false;
  }

  /** Why these settings cannot run on such a problem; empty when they can. Asked only of settings within range. */
  default List<Objection> objections(ProblemShape shape) {
    return List.of();
  }

  /** The number of the last generation, unless a stop rule ends the run sooner. */
  int lastGeneration(ProblemShape shape);

  /**
   * The setting that says only when to stop, if there is one. A run with a higher value then passes through the same
   * generations, and can go on from the end of this one.
   */
  default @Nullable String lengthSetting() {
    return null;
  }

  /** A generous estimate of one run's memory, with its checkpoint and without the problem's own. */
  long memoryBytes(ProblemShape shape);

  /** The kernels' {@link Scratch} memory, which each thread that works on the run takes beside that. */
  default long scratchBytes(ProblemShape shape) {
    return Scratch.bytesToRun(shape.inputs(), 4L * shape.outputs(), shape.outputs(),
        (long) shape.inputs() * shape.outputs());
  }

  Algorithm<?> prepare(Problem problem, long seed, Workers workers);

  /** A reason for refusal, and the setting that it concerns. */
  record Objection(String field, String message) {}
}
