package dev.neurogrove.engine.evolution;

import com.fasterxml.jackson.annotation.JsonValue;

/** What ended a run: its last generation, the stop rule of that name, or its user. */
public enum StopReason {

  COMPLETED("completed"),
  TARGET_ERROR("targetError"),
  NO_IMPROVEMENT("generationsWithoutImprovement"),
  EVALUATIONS(
      "evaluations"),
  SECONDS("seconds"),
  CANCELLED("cancelled");

  private final String label;

  StopReason(String label) {
    this.label = label;
  }

  @JsonValue
  public String label() {
    return label;
  }
}
