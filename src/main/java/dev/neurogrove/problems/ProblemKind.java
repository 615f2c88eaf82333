package dev.neurogrove.problems;

import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.fitness.ProblemShape;

/**
 * One way to say what a network is worth. A bean of this type is all that it takes to add one: submissions, the API's
 * description and runs then know it.
 */
public interface ProblemKind<S extends ProblemSpec> {

  /** The field by which a submitted problem shows that it is of this kind. */
  String field();

  Class<S> specType();

  /** Fills in every default, a name included. A refusal names fields of the problem, such as "targets". */
  S resolve(S given);

  ProblemShape shape(S resolved, Encoding encoding);

  PreparedProblem prepare(S resolved, RunContext run);
}
