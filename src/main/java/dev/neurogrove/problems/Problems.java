package dev.neurogrove.problems;

import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.fitness.ProblemShape;
import java.util.List;
import org.springframework.stereotype.Service;

/** Hands each problem to its kind. */
@Service
public class Problems {

  private final List<ProblemKind<?>> kinds;

  Problems(List<ProblemKind<?>> kinds) {
    this.kinds = kinds;
  }

  public List<ProblemKind<?>> kinds() {
    return kinds;
  }

  public ProblemSpec resolve(ProblemSpec given) {
    return kindOf(given).resolve(given);
  }

  public ProblemShape shape(ProblemSpec resolved, Encoding encoding) {
    return kindOf(resolved).shape(resolved, encoding);
  }

  public PreparedProblem prepare(ProblemSpec resolved, RunContext run) {
    return kindOf(resolved).prepare(resolved, run);
  }

  @SuppressWarnings("unchecked")
  public ProblemKind<ProblemSpec> kindOf(ProblemSpec spec) {
    return (ProblemKind<ProblemSpec>) kinds.stream().filter(kind -> kind.specType().isInstance(spec)).findFirst()
        .orElseThrow();
  }
}
