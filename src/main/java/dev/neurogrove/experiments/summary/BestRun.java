package dev.neurogrove.experiments.summary;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Schema(
    description = "The run with the lowest estimated error where there is one, then the best validation and training "
        + "error or fitness, the fewest connections and the first repetition. Tests have no say.")
record BestRun(UUID id, UUID modelId, int repetition, int connections,
    @Schema(hidden = true) @JsonAnyGetter Map<String, Double> scores) {

  static @Nullable BestRun of(Group group) {
    ProblemRuns problem = group.problem;
    Measure ranked = problem.scoring.main();
    RunMeasure connections = RunMeasure.ofRun(Measures.CONNECTIONS);
    // NaN sorts last and equals itself, so a measure that no run has leaves the choice to the next.
    Comparator<Trial> order = Stream
        .of(RunMeasure.ofRun(Measures.ESTIMATED_ERROR), RunMeasure.of(RunMeasure.VALIDATION, ranked),
            RunMeasure.of(RunMeasure.TRAIN, ranked), connections)
        .map(by -> Comparator.<Trial>comparingDouble(trial -> by.measure().asCost(trial.value(problem.place(by)))))
        .reduce(Comparator::thenComparing).orElseThrow().thenComparingInt(trial -> trial.run().repetition());
    return group.succeeded().stream().min(order).map(best -> {
      Map<String, Double> scores = new LinkedHashMap<>();
      Stream.of(Measures.ERROR, ranked).flatMap(RunMeasure::allOf).filter(measure -> problem.place(measure) >= 0)
          .forEach(measure -> scores.put(measure.name(), best.value(problem.place(measure))));
      return new BestRun(best.run().id(), Objects.requireNonNull(best.result()).modelId(), best.run().repetition(),
          (int) best.value(problem.place(connections)), scores);
    }).orElse(null);
  }
}
