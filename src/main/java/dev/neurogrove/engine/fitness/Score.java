package dev.neurogrove.engine.fitness;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a network does on one part of a problem: its measures by name, with details such as a confusion matrix. */
@Schema(description = "How a network does on one part of a problem. A measure that is undefined there is null.")
public record Score(@JsonValue Map<String, @Nullable Object> fields) {

  public static final Score EMPTY = new Score(Map.of());

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Score {
  }

  public Score with(String name, @Nullable Object detail) {
    Map<String, @Nullable Object> more = new LinkedHashMap<>(fields);
    more.put(name, detail);
    return new Score(more);
  }

  public Score with(Measure measure, double value) {
    return with(measure.name(), measure.of(value).shown());
  }

  /** Null where it is undefined or was not taken. */
  public @Nullable Double get(Measure measure) {
    return fields.get(measure.name()) instanceof Number number ? number.doubleValue() : null;
  }
}
