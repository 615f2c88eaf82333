package dev.neurogrove.models.prediction;

/** What a request asks of one target's prediction, beyond its value and scores. */
public sealed interface Decision {
  record Plain() implements Decision {}

  /** Of two labels, this one is given where its probability is at least the threshold. */
  record Cut(int label, float threshold) implements Decision {}

  /** A number's interval reaches so far to either side of the network's output. */
  record Interval(float margin) implements Decision {}
}
