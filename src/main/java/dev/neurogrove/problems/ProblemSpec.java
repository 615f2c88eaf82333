package dev.neurogrove.problems;

import dev.neurogrove.engine.fitness.Measures;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A problem of any kind, as submitted or as resolved. Each kind has one record of this type. */
@Schema(name = "Problem")
public interface ProblemSpec {

  /** Absent only until it is resolved. */
  @Nullable
  String name();

  ProblemSpec withName(@Nullable String name);

  /** Of a resolved problem. */
  default Scoring scoring() {
    return Scoring.by(Measures.FITNESS);
  }

  /** Those that may not be deleted while its experiment is kept. */
  default Set<String> datasets() {
    return Set.of();
  }
}
