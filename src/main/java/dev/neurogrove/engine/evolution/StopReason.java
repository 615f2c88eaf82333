package dev.neurogrove.engine.evolution;

import com.fasterxml.jackson.annotation.JsonValue;

/** What ended a run: its last generation, its task being solved, the stop rule of that name, or its user. */
public enum StopReason {

  COMPLETED("completed"),
  SOLVED("solved"),
  TARGET_ERROR("targetError"),
  TARGET_FITNESS("targetFitness"),
  NO_IMPROVEMENT("generationsWithoutImprovement"),
  EVALUATIONS("evaluations"),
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
