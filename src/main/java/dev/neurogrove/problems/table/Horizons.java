package dev.neurogrove.problems.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;

/** A forecast's horizons as JSON gives them: one number of steps, or a list. */
public record Horizons(List<Integer> steps) {

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Horizons of(int step) {
    return new Horizons(List.of(step));
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Horizons of(List<Integer> steps) {
    return new Horizons(steps);
  }

  @JsonValue
  Object json() {
    return steps.size() == 1 && steps.getFirst() != null ? steps.getFirst() : steps;
  }
}
