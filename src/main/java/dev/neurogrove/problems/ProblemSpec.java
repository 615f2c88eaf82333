package dev.neurogrove.problems;

import dev.neurogrove.engine.fitness.Measures;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Set;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** A problem of any kind, as submitted or as resolved. Each kind has one record of this type. */
@Schema(name = "Problem")
public interface ProblemSpec {

  /** Absent only until it is resolved. */
  @Nullable
  String name();

  ProblemSpec withName(@Nullable String name);

  /** Whether two that differ only in name may be different problems. */
  default boolean knownByName() {
    return false;
  }

  /** Of a resolved problem. */
  default Scoring scoring() {
    return Scoring.by(Measures.FITNESS);
  }

  /** The seed of a repetition's own draws, such as its split, given one that is fresh for each repetition. */
  default long seed(IntToLongFunction ofRepetition, int repetition) {
    return ofRepetition.applyAsLong(repetition);
  }

  /** Those that may not be deleted while its experiment is kept. */
  default Set<String> datasets() {
    return Set.of();
  }
}
