package dev.neurogrove.experiments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.runs.lifecycle.NewRun;
import dev.neurogrove.runs.lifecycle.Reuse;
import dev.neurogrove.runs.store.FinishedRuns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Finds the runs that a submission need not work out, because the experiment that it continues has. */
@Component
class Continuations {

  private record Key(String problem, String arm, int repetition) {}

  /** An earlier problem or arm that gives the same runs, or with {@code whole} false the start of them. */
  private record Match(String name, boolean whole, Reuse.Renaming renaming) {}

  private final ExperimentRepository experiments;
  private final FinishedRuns finished;
  private final JsonMapper json;

  Continuations(ExperimentRepository experiments, FinishedRuns finished, JsonMapper json) {
    this.experiments = experiments;
    this.finished = finished;
    this.json = json;
  }

  ExperimentSpec earlierSpec(UUID id) {
    return json.readValue(experiments.find(id)
        .orElseThrow(() -> ApiException.invalid("continues", "there is no experiment " + id)).spec(),
        ExperimentSpec.class);
  }

  /** For the runs of a resolved spec, in their order. */
  List<Reuse> find(UUID earlierId, ExperimentSpec earlier, ExperimentSpec spec, List<NewRun> runs) {
    if (!Objects.equals(earlier.seed(), spec.seed())) {
      return List.of();
    }
    Map<Key, FinishedRuns.Finished> done = finished.of(earlierId).stream()
        .collect(Collectors.toMap(run -> new Key(run.problem(), run.arm(), run.repetition()), run -> run));
    Map<String, List<Match>> problems = problemMatches(earlier.problems(), spec.problems());
    Map<String, List<Match>> arms = armMatches(earlier.arms(), spec.arms());
    List<Reuse> reuses = new ArrayList<>();
    for (int index = 0; index < runs.size(); index++) {
      NewRun run = runs.get(index);
      int number = index + 1;
      requireNonNull(arms.get(run.arm())).stream()
          .flatMap(arm -> requireNonNull(problems.get(run.problem())).stream().<Reuse>mapMulti((problem, found) -> {
            FinishedRuns.Finished source = done.get(new Key(problem.name(), arm.name(), run.repetition()));
            if (source != null && (arm.whole() || source.extendable())) {
              found.accept(new Reuse(number, source.id(), arm.whole(), problem.renaming(), arm.renaming()));
            }
          })).findFirst().ifPresent(reuses::add);
    }
    return reuses;
  }

  /** Names do not count, nor do findings, which only say how the problem was resolved. */
  private Map<String, List<Match>> problemMatches(List<ProblemSpec> earlier, List<ProblemSpec> problems) {
    Function<ProblemSpec, JsonNode> essence = problem -> tree(problem).without(List.of("name", "findings"));
    Map<JsonNode, List<ProblemSpec>> known = earlier.stream().collect(Collectors.groupingBy(essence));
    return problems.stream().collect(Collectors.toMap(problem -> requireNonNull(problem.name()),
        problem -> known.getOrDefault(essence.apply(problem), List.of()).stream()
            .map(same -> new Match(requireNonNull(same.name()), true, renaming(same, problem))).toList()));
  }

  /** For each arm the earlier ones that are the same, and then those that are only shorter, the longest first. */
  private Map<String, List<Match>> armMatches(List<Arm> earlier, List<Arm> arms) {
    Map<JsonNode, List<Arm>> known = earlier.stream().filter(Continuations::repeatable)
        .collect(Collectors.groupingBy(this::withoutLength));
    return arms.stream().collect(Collectors.toMap(arm -> requireNonNull(arm.name()),
        arm -> known.getOrDefault(withoutLength(arm), List.of()).stream().filter(like -> length(like) <= length(arm))
            .sorted(Comparator.comparingLong(like -> -length(like)))
            .map(like -> new Match(requireNonNull(like.name()), length(like) == length(arm), renaming(like, arm)))
            .toList()));
  }

  /** A limit on time ends each run somewhere else. */
  private static boolean repeatable(Arm arm) {
    return arm.stop() == null || arm.stop().seconds() == null;
  }

  private JsonNode withoutLength(Arm arm) {
    return tree(arm).without(List.of("name", requireNonNullElse(arm.lengthSetting(), "name")));
  }

  private long length(Arm arm) {
    String setting = arm.lengthSetting();
    return setting == null ? 0 : tree(arm).path(setting).asLong();
  }

  private ObjectNode tree(Object part) {
    return json.valueToTree(part);
  }

  private Reuse.Renaming renaming(Object earlier, Object now) {
    return new Reuse.Renaming(json.writeValueAsString(earlier), json.writeValueAsString(now));
  }
}
