package dev.neurogrove.problems.table;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The parts of a split. */
public enum Part {
  @JsonProperty("train")
  TRAIN(0),
  @JsonProperty("validation")
  VALIDATION(1),
  @JsonProperty("test")
  TEST(2);

  /** Its place among the parts that a {@link Splitter} draws. */
  final int index;

  Part(int index) {
    this.index = index;
  }
}
