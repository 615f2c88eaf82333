package dev.neurogrove.problems.external;

import dev.neurogrove.engine.fitness.external.Answers;
import java.util.UUID;

/** Where the clients' answers are kept. */
public interface AnswerSource {
  /** For one attempt at the run. */
  Answers of(UUID runId);
}
