package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a column holds. Text is words that hardly repeat, such as names and comments. */
public enum ColumnType {
  @JsonProperty("number")
  NUMBER,
  @JsonProperty("category")
  CATEGORY,
  @JsonProperty("date")
  DATE,
  @JsonProperty("text")
  TEXT;

  /** Whether its cells are stored as numbers, and not as words. */
  public boolean holdsValues() {
    return this == NUMBER || this == DATE;
  }
}
