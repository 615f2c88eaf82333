package dev.neurogrove.experiments;
import static java.util.Objects.requireNonNull;

import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.runs.lifecycle.NewRun;
import dev.neurogrove.runs.lifecycle.Reuse;
import dev.neurogrove.runs.store.FinishedRuns;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Finds the runs that a submission need not work out, because the experiment that it continues has. */
@Component
class Continuations {

  private record Key(String problem, String arm, int repetition) {}

  /**
   * A problem or an arm.
   *
   * @param essence all that its runs depend on, but for their length
   */
  private record Described(String name, String json, JsonNode essence, long length) {}

  /** A problem or an arm, with the earlier ones that give the same runs or the start of them, the longest first. */
  private record Matched(Described now, List<Described> earlier) {}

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
    Map<String, Matched> problems =
        match(earlier.problems().stream().map(this::describe), spec.problems().stream().map(this::describe));
    Map<String, Matched> arms = match(earlier.arms().stream().filter(Continuations::repeatable).map(this::describe),
        spec.arms().stream().map(this::describe));
    return IntStream.range(0, runs.size()).boxed().flatMap(index -> {
      NewRun run = runs.get(index);
      return reuse(index + 1, run.repetition(), requireNonNull(problems.get(run.problem())),
          requireNonNull(arms.get(run.arm())), done).stream();
    }).toList();
  }

  private static Optional<Reuse> reuse(int number, int repetition, Matched problem, Matched arm,
      Map<Key, FinishedRuns.Finished> done) {
    for (Described likeArm : arm.earlier()) {
      boolean whole = likeArm.length() == arm.now().length();
      for (Described likeProblem : problem.earlier()) {
        FinishedRuns.Finished source = done.get(new Key(likeProblem.name(), likeArm.name(), repetition));
        if (source != null && (whole || source.extendable())) {
          return Optional.of(new Reuse(number, source.id(), whole,
              new Reuse.Renaming(likeProblem.json(), problem.now().json()),
              new Reuse.Renaming(likeArm.json(), arm.now().json())));
        }
      }
    }
    return Optional.empty();
  }

  private static Map<String, Matched> match(Stream<Described> earlier, Stream<Described> now) {
    Map<JsonNode, List<Described>> known = earlier.sorted(Comparator.comparingLong(each -> -each.length()))
        .collect(Collectors.groupingBy(Described::essence));
    return now.collect(Collectors.toMap(Described::name, each -> new Matched(each,
        known.getOrDefault(each.essence(), List.of()).stream().filter(like -> like.length() <= each.length())
            .toList())));
  }

  /** Findings only say how the problem was resolved. */
  private Described describe(ProblemSpec problem) {
    ObjectNode tree = json.valueToTree(problem);
    return new Described(requireNonNull(problem.name()), json.writeValueAsString(problem),
        tree.without(problem.knownByName() ? List.of("findings") : List.of("name", "findings")), 0);
  }

  private Described describe(Arm arm) {
    ObjectNode tree = json.valueToTree(arm);
    String setting = arm.lengthSetting();
    long length = setting == null ? 0 : tree.remove(setting).asLong();
    return new Described(requireNonNull(arm.name()), json.writeValueAsString(arm), tree.without("name"), length);
  }

  /** A limit on time ends each run somewhere else. */
  private static boolean repeatable(Arm arm) {
    return arm.stop() == null || arm.stop().seconds() == null;
  }
}
