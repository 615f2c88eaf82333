package dev.neurogrove.problems;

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

  /** Those that may not be deleted while its experiment is kept. */
  default Set<String> datasets() {
    return Set.of();
  }
}
