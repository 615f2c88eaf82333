package dev.neurogrove.engine.fitness;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a network does on one part of a problem: its measures by name, with details such as a confusion matrix. */
@Schema(description = "How a network does on one part of a problem. A measure that is undefined there is null.")
public record Score(@JsonValue Map<String, @Nullable Object> fields) {

  public static final Score EMPTY = new Score(Map.of());

  public static final String ROWS = "rows";
  /** True where the network has no finite answer for some of the rows, and so has no measures. */
  public static final String OVERFLOWED = "overflowed";
  /** The score of the best trivial rule, with its {@link #NAME}. */
  public static final String BASELINE = "baseline";
  public static final String NAME = "name";
  public static final String BEATS_BASELINE = "beatsBaseline";
  /** With several targets, a score for each, with its {@link #TARGET}. */
  public static final String TARGETS = "targets";
  public static final String TARGET = "target";

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Score {
  }

  public Score with(String name, @Nullable Object detail) {
    return withAll(Collections.<String, @Nullable Object>singletonMap(name, detail));
  }

  public Score withAll(Map<String, @Nullable Object> added) {
    Map<String, @Nullable Object> more = new LinkedHashMap<>(fields);
    more.putAll(added);
    return new Score(more);
  }

  public Score with(Measure measure, double value) {
    return with(measure.name(), measure.of(value).shown());
  }

  /** Null where it is undefined or was not taken. True counts as 1, and false as 0. */
  public @Nullable Double get(Measure measure) {
    return switch (fields.get(measure.name())) {
      case Number number -> number.doubleValue();
      case Boolean truth -> truth ? 1.0 : 0.0;
      case null, default -> null;
    };
  }

  public boolean is(String flag) {
    return Boolean.TRUE.equals(fields.get(flag));
  }

  public @Nullable String text(String name) {
    return fields.get(name) instanceof String text ? text : null;
  }

  /** Empty where there is none. */
  public Score baseline() {
    return nested(fields.get(BASELINE));
  }

  /** Empty unless there are several. */
  public List<Score> targets() {
    return fields.get(TARGETS) instanceof List<?> targets ? targets.stream().map(Score::nested).toList() : List.of();
  }

  /** One that was read from JSON is a plain map. */
  @SuppressWarnings("unchecked")
  private static Score nested(@Nullable Object field) {
    return switch (field) {
      case Score score -> score;
      case Map<?, ?> map -> new Score((Map<String, @Nullable Object>) map);
      case null, default -> EMPTY;
    };
  }
}
