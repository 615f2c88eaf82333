package dev.neurogrove.engine.algorithm.diversity;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How A3's one pair of functions comes about. The paper allows either reading. */
public enum FunctionChoice {
  /** Each solution has genes for it, so the search tries all pairs and keeps the best. */
  @JsonProperty("evolved")
  EVOLVED,
  /** It is drawn once for a run, and all solutions share it. */
  @JsonProperty("drawn")
  DRAWN
}
