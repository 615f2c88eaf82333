package dev.neurogrove.runs.store;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.evolution.StopReason;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.Score;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(description = "The best network that a run found, and how it does.")
public record RunResult(
// @formatter:off
    UUID modelId,
    @Schema(description = "A hash of the network and of every generation's metrics, without ids and timings.")
    String fingerprint,
    @Schema(description = "What ended the run: its last generation, its task being solved, the stop rule of that name, "
        + "or a cancellation.")
    StopReason stopReason,
    @Schema(description = "The networks that the method asked to have evaluated, cached or not.") long evaluations,
    @Schema(description = "The processor time of all threads that worked on the run.") double cpuSeconds,
    int hiddenNeurons,
    int connections,
    @Schema(description = INPUTS) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> inputsUsed,
    @Schema(description = INPUT_COUNT) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer inputs,
    @Schema(description = BYTES) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer bytes,
    @Schema(description = OPERATIONS) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer operations,
    Score train,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Score validation,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Score test,
    @Schema(description = ESTIMATE) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double estimatedError,
    @Schema(description = "Where the algorithm keeps them: the networks that trade error against size, smallest first.")
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<FrontModel> front,
    @Schema(hidden = true) @JsonAnyGetter @JsonAnySetter Map<String, @Nullable Object> totals) {
  // @formatter:on

  static final String ESTIMATE = "Where the algorithm cross-validates: the error that it expects on unseen rows, "
      + "worked out without the test rows. Choose from the front by this.";

  static final String INPUTS =
      "The cells of a row that the network reads. A result of 0.1.0 has them in its model alone.";
  static final String INPUT_COUNT = "How many of them there are.";
  static final String BYTES = "What its weights, biases and wiring take in C, as maxBytes counts them.";
  static final String OPERATIONS = "For one prediction: one for each connection and each neuron.";

  /** The measures of the whole run. */
  public Score measures() {
    Score all = Score.EMPTY.withAll(totals).with(Measures.EVALUATIONS, (double) evaluations)
        .with(Measures.CPU_SECONDS, cpuSeconds)
        .with(Measures.HIDDEN_NEURONS, hiddenNeurons).with(Measures.CONNECTIONS, connections);
    if (inputs != null && bytes != null && operations != null) {
      all = all.with(Measures.INPUTS, inputs).with(Measures.BYTES, bytes).with(Measures.OPERATIONS, operations);
    }
    return estimatedError == null ? all : all.with(Measures.ESTIMATED_ERROR, estimatedError);
  }

  /** By the name of each part that the problem has. */
  public Map<String, Score> scores() {
    Map<String, Score> scores = new LinkedHashMap<>(Map.of("train", train));
    Optional.ofNullable(validation).ifPresent(score -> scores.put("validation", score));
    Optional.ofNullable(test).ifPresent(score -> scores.put("test", score));
    return scores;
  }

  public record FrontModel(UUID modelId, int hiddenNeurons, int connections,
      @Schema(description = INPUTS) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> inputsUsed,
      @Schema(description = INPUT_COUNT) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer inputs,
      @Schema(description = BYTES) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer bytes,
      @Schema(description = OPERATIONS) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer operations,
      Score train,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Score validation,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Score test,
      @Schema(description = ESTIMATE) @Nullable Double estimatedError) {}
}
