package dev.neurogrove.problems.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A forecast's lags as JSON gives them: a count, or a list of steps. A resolved spec always lists them. */
public record Lags(int count, @Nullable List<Integer> steps) {

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Lags upTo(int count) {
    return new Lags(count, null);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Lags of(List<Integer> steps) {
    return new Lags(steps.size(), steps);
  }

  @JsonValue
  Object json() {
    return steps == null ? count : steps;
  }
}
