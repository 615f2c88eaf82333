package dev.neurogrove.engine.fitness;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that an algorithm may see of a problem. It has no way to the test rows or episodes.
 *
 * @param training present where there are rows to take gradients on
 */
public record Problem(int inputs, int outputs, Set<Trait> traits, @Nullable TrainingProblem training) {

  /** What an algorithm may make use of, or must allow for. */
  public enum Trait {
    /** A network sees one step of an episode after another, so it may gain from memory. */
    SEQUENTIAL,
    /** It is known to need memory. For a method whose network is laid out beforehand. */
    PARTIALLY_OBSERVED,
    /** It is known to need no biases. For a method whose network is laid out beforehand. */
    SYMMETRIC,
    /** The same network may get another cost the next time. */
    NOISY,
    /** A cost never changes, and takes longer to work out than two networks take to compare. */
    WORTH_REMEMBERING
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** For a method that needs gradients, which is refused at submission where there are none. */
  public TrainingProblem withGradients() {
    return requireNonNull(training, "this problem has no gradients");
  }
}
