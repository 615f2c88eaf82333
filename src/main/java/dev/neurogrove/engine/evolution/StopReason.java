package dev.neurogrove.engine.evolution;

import com.fasterxml.jackson.annotation.JsonValue;

/** What ended a run: its last generation, or the stop rule of that name. */
public enum StopReason {

  COMPLETED("completed"), TARGET_ERROR("targetError"), NO_IMPROVEMENT("generationsWithoutImprovement"), EVALUATIONS(
      "evaluations"), SECONDS("seconds");

  private final String label;

  StopReason(String label) {
    this.label = label;
  }

  @JsonValue
  public String label() {
    return label;
  }
}
