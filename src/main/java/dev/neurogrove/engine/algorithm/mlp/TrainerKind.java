package dev.neurogrove.engine.algorithm.mlp;

import com.fasterxml.jackson.annotation.JsonProperty;

public enum TrainerKind {
  @JsonProperty("rprop")
  RPROP,
  @JsonProperty("adam")
  ADAM,
  @JsonProperty("levenbergMarquardt")
  LEVENBERG_MARQUARDT
}
