package dev.neurogrove.models.graph;

import java.util.List;

/** The answer for one target. */
public sealed interface Decoded {

  String name();

  /** What an export gives for it. */
  List<Value> outputs();

  /**
   * The answer is the label with the largest score as a 32-bit float, and the first of them where they tie.
   *
   * @param outputs the scores, one for each label
   * @param evidence the network's own outputs: one for each label, or one for the second of two
   * @param logits whether those are log-odds
   */
  record Label(String name, List<String> labels, List<Value> outputs, List<Value> evidence, boolean logits)
      implements
        Decoded {}

  /** A number in the target's units. */
  record Quantity(String name, Value value) implements Decoded {

    @Override
    public List<Value> outputs() {
      return List.of(value);
    }
  }
}
