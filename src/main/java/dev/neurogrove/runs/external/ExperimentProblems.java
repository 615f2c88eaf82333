package dev.neurogrove.runs.external;

import dev.neurogrove.problems.ProblemSpec;
import java.util.List;
import java.util.UUID;

/** Looks an experiment's problems up in its spec. */
public interface ExperimentProblems {
  List<ProblemSpec> problemsOf(UUID experimentId);
}
