package dev.neurogrove.problems.table;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a problem's networks learn. */
public enum Task {
  @JsonProperty("classification")
  CLASSIFICATION,
  @JsonProperty("regression")
  REGRESSION,
  @JsonProperty("forecast")
  FORECAST
}
