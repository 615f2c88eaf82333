package dev.neurogrove.runs.store;

import com.fasterxml.jackson.annotation.JsonValue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Locale;

/** The state of a run or an experiment. */
@Schema(name = "State", enumAsRef = true)
public enum RunState {
  QUEUED,
  RUNNING,
  SUCCEEDED,
  FAILED,
  CANCELLED;

  /** The spelling in the API and in the database. */
  @JsonValue
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static RunState of(String label) {
    return valueOf(label.toUpperCase(Locale.ROOT));
  }

  public boolean ended() {
    return this != QUEUED && this != RUNNING;
  }
}
