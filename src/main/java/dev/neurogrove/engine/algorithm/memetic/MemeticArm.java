package dev.neurogrove.engine.algorithm.memetic;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.algorithm.common.Settings;
import dev.neurogrove.engine.algorithm.memetic.gradientfree.GradientFreeMemetic;
import dev.neurogrove.engine.algorithm.memetic.gradientfree.Latitude;
import dev.neurogrove.engine.data.InputCells;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.StopRules;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.fitness.TrainingProblem;
import dev.neurogrove.engine.network.Footprint;
import dev.neurogrove.engine.network.Scratch;
import dev.neurogrove.engine.parallel.Workers;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "The recommended way to a good, small model: evolution of structure and functions, joined with "
    + "gradient training, or an evolution strategy where there is no gradient. It needs no tuning, and keeps the front of error against size.")
public record MemeticArm(
// @formatter:off
    @Schema(description = Settings.NAME) @Size(min = 1, max = Settings.MAX_NAME_LENGTH) @Nullable String name,
    @Schema(allowableValues = MemeticArm.ALGORITHM, requiredMode = Schema.RequiredMode.REQUIRED) String algorithm,
    @Schema(description = "Multiplies the work, which follows from the problem's size: 4 takes about four times as "
        + "long as 1.", defaultValue = "1") @DecimalMin("0.001") @DecimalMax("100") Double effort,
    @Schema(description = "Whether the validation rows are learned too. The search cross-validates by itself, so it "
        + "needs none. With true, no validation error is reported, and estimatedError takes its place.",
        defaultValue = "true") Boolean learnValidationRows,
    @Schema(description = "The most connections that the result and its front may have. By default 200 for each input "
        + "and output, and on a table at least 1,000.") @Min(1) @Max(Settings.MAX_CONNECTIONS) @Nullable Integer maxConnections,
    @Schema(description = "The most columns that they may read, counted as in inputsUsed. By default any number.")
    @Min(1) @Nullable Integer maxInputs,
    @Schema(description = "The most bytes that their weights, biases and wiring may take in C: 6 for a connection, 10 "
        + "for a neuron and 4 for an input. By default any number.") @Min(1) @Nullable Integer maxBytes,
    @Schema(description = "The functions that hidden neurons choose from. By default all.")
    @Size(min = 1, max = Settings.MAX_FUNCTIONS) List<@NotNull HiddenFunction> nodeFunctions,
    @Schema(description = "Ingredients to leave out, for an ablation study. By default none.")
    @Size(max = Settings.MAX_FUNCTIONS) List<@NotNull Ingredient> without,
    @Valid @Nullable StopRules stop) implements Arm {
  // @formatter:on

  public static final String ALGORITHM = "memetic";

  public MemeticArm {
    algorithm = ALGORITHM;
    effort = requireNonNullElse(effort, 1.0);
    learnValidationRows = requireNonNullElse(learnValidationRows, true);
    nodeFunctions = requireNonNullElse(nodeFunctions, List.of(HiddenFunction.values()));
    without = requireNonNullElse(without, List.of());
  }

  @Override
  public int lastGeneration(ProblemShape shape) {
    return shape.rows() == null ? Latitude.lastGeneration(effort) : Budget.lastGeneration(effort);
  }

  @Override
  public long memoryBytes(ProblemShape shape) {
    if (shape.rows() == null) {
      return Latitude.memoryBytes(mostConnections(shape.inputs(), shape.outputs()));
    }
    int width = shape.inputs() + shape.outputs();
    int rows = shape.table().train() + shape.table().validation();
    return new Budget(effort, Math.min(rows, Budget.maxRows(width)), width).memoryBytes(shape.outputs());
  }

  /** For the widest teacher, or the largest network that Levenberg-Marquardt gets the work for. */
  @Override
  public long scratchBytes(ProblemShape shape) {
    if (shape.rows() == null) {
      long most = mostConnections(shape.inputs(), shape.outputs());
      return Scratch.bytesToRun(shape.inputs(), shape.outputs(), shape.outputs(), most)
          + shape.scratchPerWeight() * most;
    }
    long connections = (LayerGenes.MAX_WIDTH + (long) shape.outputs()) * (shape.inputs() + Ramp.MOST)
        + LayerGenes.MAX_WIDTH * (shape.outputs() + 2L * LayerGenes.MAX_WIDTH);
    return Scratch.bytesToTrain(shape.inputs(),
        Ramp.MOST + LayerGenes.MAX_DEPTH * LayerGenes.MAX_WIDTH + shape.outputs(),
        shape.outputs(), connections);
  }

  @Override
  public List<Objection> objections(ProblemShape shape) {
    List<Objection> objections = new ArrayList<>();
    if (shape.rows() == null && !List.of(Ingredient.GROWTH).containsAll(without)) {
      objections.add(new Objection("without", "can leave out only growth here: the other ingredients are for tables"));
    }
    int fewestBytes = Footprint.NEURON_BYTES * shape.outputs() + Footprint.CONNECTION_BYTES + Footprint.INPUT_BYTES;
    if (maxBytes != null && maxBytes < fewestBytes) {
      objections.add(new Objection("maxBytes",
          "must be at least " + fewestBytes + ", which this problem's outputs and one connection take"));
    }
    return objections;
  }

  @Override
  public Algorithm<?> prepare(Problem problem, long seed, Workers workers) {
    if (problem.training() != null) {
      TrainingProblem table = problem.withGradients();
      Double target = stop == null ? null : stop.targetError();
      return new Memetic(MemeticRun.of(this, table.data(), seed, workers),
          network -> target != null && table.trainingCost(network).value() <= target);
    }
    SizeLimits limits = SizeLimits.of(this, mostConnections(problem.inputs(), problem.outputs()),
        InputCells.oneForEach(problem.inputs()));
    return new GradientFreeMemetic(new Latitude(effort, nodeFunctions.stream().map(HiddenFunction::function).toList(),
        !without.contains(Ingredient.GROWTH), Math.min(problem.inputs(), limits.inputs()), limits::allow),
        problem, seed, workers);
  }

  private int mostConnections(int inputs, int outputs) {
    return requireNonNullElse(maxConnections, MemeticRun.MAX_UNITS * (inputs + outputs));
  }
}
