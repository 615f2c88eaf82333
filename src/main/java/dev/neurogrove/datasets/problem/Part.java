package dev.neurogrove.datasets.problem;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The parts of a split, in the order in which they are drawn. */
public enum Part {
  @JsonProperty("train")
  TRAIN,
  @JsonProperty("validation")
  VALIDATION,
  @JsonProperty("test")
  TEST
}
