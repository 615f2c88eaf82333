package dev.neurogrove.models.diagram;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A picture brings its own background, so either theme reads on any page. Signs are blue and orange for all eyes. */
public enum Theme {

  @JsonProperty("light")
  LIGHT("#ffffff", "#1f2733", "#66707f", "#c9cfd8", "#2b6fd0", "#dd6b1d", 0.42),

  @JsonProperty("dark")
  DARK("#161b22", "#e6eaf0", "#98a2b1", "#3d4654", "#5ca4f8", "#f59a4e", 0.68);

  final String paper;
  final String ink;
  final String muted;
  final String rule;
  final String positive;
  final String negative;
  /** Of the node functions' colours. */
  final double lightness;

  Theme(String paper, String ink, String muted, String rule, String positive, String negative, double lightness) {
    this.paper = paper;
    this.ink = ink;
    this.muted = muted;
    this.rule = rule;
    this.positive = positive;
    this.negative = negative;
    this.lightness = lightness;
  }
}
