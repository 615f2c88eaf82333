package dev.neurogrove.models;

import com.fasterxml.jackson.annotation.JsonProperty;

enum FormulaFormat {
  @JsonProperty("text")
  TEXT(".txt"),
  @JsonProperty("latex")
  LATEX(".tex"),
  @JsonProperty("python")
  PYTHON(".py");

  final String extension;

  FormulaFormat(String extension) {
    this.extension = extension;
  }
}
