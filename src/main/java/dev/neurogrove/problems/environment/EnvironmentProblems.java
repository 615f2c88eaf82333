package dev.neurogrove.problems.environment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.environments.Action;
import dev.neurogrove.engine.environments.Environment;
import dev.neurogrove.engine.environments.Environments;
import dev.neurogrove.engine.environments.Simulator;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.fitness.environment.EnvironmentFitness;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.PreparedProblem;
import dev.neurogrove.problems.ProblemKind;
import dev.neurogrove.problems.RunContext;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Source;
import dev.neurogrove.problems.coding.Target;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** A controller is an ordinary model, whose columns are the observations and whose target is the action. */
@Service
@Order(1)
class EnvironmentProblems implements ProblemKind<EnvironmentSpec> {
  /** For one batch of networks and the outcomes of their episodes. */
  private static final long BATCH_BYTES = 8 << 20;

  static int usualEpisodes(Environment environment) {
    return environment.hasRandomStarts() ? 16 : 1;
  }

  @Override
  public String field() {
    return "environment";
  }

  @Override
  public Class<EnvironmentSpec> specType() {
    return EnvironmentSpec.class;
  }

  @Override
  public EnvironmentSpec resolve(EnvironmentSpec given) {
    Environment environment = environmentOf(given);
    int episodes = requireNonNullElse(given.episodes(), usualEpisodes(environment));
    if (episodes > 1 && !environment.hasRandomStarts()) {
      throw ApiException.invalid("episodes",
          "must be 1: every episode of " + environment.name() + " has the same start, and so would go the same way");
    }
    return new EnvironmentSpec(requireNonNullElse(given.name(), environment.name()), environment.name(), episodes,
        requireNonNullElse(given.stopWhenSolved(), true));
  }

  @Override
  public ProblemShape shape(EnvironmentSpec resolved, Encoding encoding) {
    Environment environment = environmentOf(resolved);
    return new ProblemShape(environment.observations().size(), environment.action().outputs(), null, BATCH_BYTES,
        Simulator.BYTES_PER_WEIGHT);
  }

  @Override
  public PreparedProblem prepare(EnvironmentSpec resolved, RunContext run) {
    Environment environment = environmentOf(resolved);
    return new PreparedProblem(new EnvironmentFitness(environment, requireNonNull(resolved.episodes()),
        requireNonNull(resolved.stopWhenSolved()), run.seed(), run.workers()), preprocessing(environment), null);
  }

  private static Environment environmentOf(EnvironmentSpec spec) {
    return Environments.named(spec.environment()).orElseThrow(() -> ApiException.invalid("environment",
        "there is no environment " + Texts.quote(spec.environment()) + ". There are: "
            + String.join(", ", Environments.ALL.stream().map(Environment::name).toList()) + "."));
  }

  private static Preprocessing preprocessing(Environment environment) {
    List<Input> inputs = environment.observations().stream()
        .<Input>map(seen -> new Input.Numeric(seen.name(), null, seen.center(), seen.center(), 1 / seen.scale()))
        .toList();
    Target action = switch (environment.action()) {
      case Action.Choice choice -> new Target.Classes(choice.name(),
          IntStream.range(0, choice.outputs()).mapToObj(Integer::toString).toList(), choice.outputs());
      case Action.Amount(String name, double limit) -> new Target.Numeric(name, 0, limit, -limit, limit);
    };
    return new Preprocessing(inputs, List.of(action),
        new Source(environment.observationNames(), List.of(), false, Map.of()), null);
  }
}
