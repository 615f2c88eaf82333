package dev.neurogrove.engine.algorithm.mlp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.algorithm.common.Settings;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.StopRules;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Scratch;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.training.LevenbergMarquardt;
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
@Schema(description = "The baseline: a fixed layered network trained by its gradient. The result is the generation "
    + "best on the validation rows, or the last where there are none.")
public record MlpArm(
// @formatter:off
    @Schema(description = Settings.NAME) @Size(min = 1, max = Settings.MAX_NAME_LENGTH) @Nullable String name,
    @Schema(allowableValues = MlpArm.ALGORITHM, requiredMode = Schema.RequiredMode.REQUIRED) String algorithm,
    @Schema(description = "The width of each hidden layer; [] is a linear model. By default [10].")
    @Size(max = Settings.MAX_LAYERS) List<@NotNull @Min(1) @Max(Settings.MAX_WIDTH) Integer> hiddenLayers,
    @Schema(description = "The hidden neurons' activation. Outputs are logistic for classes and linear for numbers.",
        defaultValue = "logistic") NodeFunction activation,
    @Schema(description = "rprop; adam, on mini-batches, for large tables; or levenbergMarquardt, for exact fits by "
        + "networks of at most 1,000 weights and biases.", defaultValue = "rprop") TrainerKind trainer,
    @Schema(description = "Whether classes are learned by cross-entropy, which makes their scores probabilities, "
        + "and not by squared error.", defaultValue = "false") Boolean crossEntropy,
    @Schema(description = "Adds half this times the sum of squared weights to the loss, which is summed over rows.",
        defaultValue = "0") @DecimalMin("0") @DecimalMax("1000000") Double weightDecay,
    @Schema(description = "How many passes over the training rows are made.", defaultValue = "1000")
    @Min(1) @Max(Settings.MAX_EPOCHS) Integer epochs,
    @Schema(description = "How many epochs pass between two scorings. By default a hundredth of the epochs, and at "
        + "least 10.") @Min(1) @Max(Settings.MAX_EPOCHS) Integer epochsPerGeneration,
    @Schema(description = "RProp's first step.", defaultValue = "0.1")
    @DecimalMin("0.000001") @DecimalMax("1000") Double initialStep,
    @Schema(description = "RProp's largest step.", defaultValue = "50")
    @DecimalMin("0.000001") @DecimalMax("1000") Double maxStep,
    @Schema(description = "Adam's highest rate, from which it falls to 0 at the last epoch.", defaultValue = "0.02")
    @DecimalMin("0.000001") @DecimalMax("10") Double learningRate,
    @Schema(description = "The rows in each of Adam's mini-batches.", defaultValue = "128")
    @Min(1) @Max(1_000_000) Integer batchSize,
    @Schema(description = Settings.WEIGHT_RANGE, defaultValue = "1")
    @DecimalMin("0.000001") @DecimalMax("100") Double initialWeightRange,
    @Valid @Nullable StopRules stop) implements Arm {
  // @formatter:on

  public static final String ALGORITHM = "mlp";

  public MlpArm {
    algorithm = ALGORITHM;
    hiddenLayers = requireNonNullElse(hiddenLayers, List.of(10));
    activation = requireNonNullElse(activation, NodeFunction.LOGISTIC);
    trainer = requireNonNullElse(trainer, TrainerKind.RPROP);
    crossEntropy = requireNonNullElse(crossEntropy, false);
    weightDecay = requireNonNullElse(weightDecay, 0.0);
    epochs = requireNonNullElse(epochs, 1000);
    epochsPerGeneration = requireNonNullElse(epochsPerGeneration,
        Math.clamp(Math.ceilDiv(epochs, 100), 10, Settings.MAX_EPOCHS));
    initialStep = requireNonNullElse(initialStep, 0.1);
    maxStep = requireNonNullElse(maxStep, 50.0);
    learningRate = requireNonNullElse(learningRate, 0.02);
    batchSize = requireNonNullElse(batchSize, 128);
    initialWeightRange = requireNonNullElse(initialWeightRange, 1.0);
  }

  @Override
  public Encoding encoding() {
    return new Encoding(Encoding.Scaling.STANDARD, false);
  }

  @Override
  public List<Objection> objections(ProblemShape shape) {
    List<Objection> objections = new ArrayList<>(Layers.objectionsToSize(Layers.of(shape, hiddenLayers).connections()));
    if (generations() > Settings.MAX_GENERATIONS) {
      objections.add(new Objection("epochsPerGeneration",
          "would give " + generations() + " generations, and the limit is " + Settings.MAX_GENERATIONS));
    }
    if (trainer == TrainerKind.LEVENBERG_MARQUARDT && parameters(shape) > LevenbergMarquardt.MAX_PARAMETERS) {
      objections.add(new Objection("trainer", "levenbergMarquardt takes at most " + LevenbergMarquardt.MAX_PARAMETERS
          + " weights and biases, and this network has " + parameters(shape) + ": use adam or fewer neurons"));
    }
    if (trainer == TrainerKind.LEVENBERG_MARQUARDT && activation.multipliesByBias()) {
      objections.add(new Objection("trainer", "levenbergMarquardt cannot train " + activation.label() + " neurons"));
    }
    return objections;
  }

  @Override
  public int lastGeneration(ProblemShape shape) {
    return generations();
  }

  /**
   * Some 40 numbers for each parameter, as measured: the passes' tables, two states and their checkpoint. Adam adds its
   * shuffled rows, and Levenberg-Marquardt its matrix.
   */
  @Override
  public long memoryBytes(ProblemShape shape) {
    long parameters = parameters(shape);
    return 40L * Float.BYTES * parameters + switch (trainer) {
      case RPROP -> 0;
      case ADAM -> shape.patternBytes();
      case LEVENBERG_MARQUARDT -> 48 * parameters * parameters;
    };
  }

  /** Levenberg-Marquardt also has a slot for each parameter, and a sum for each pair of them. */
  @Override
  public long scratchBytes(ProblemShape shape) {
    Layers layers = Layers.of(shape, hiddenLayers);
    long columns = trainer == TrainerKind.LEVENBERG_MARQUARDT ? parameters(shape) : 0;
    return Scratch.bytesToTrain(shape.inputs() + columns, layers.neurons(), shape.outputs(),
        layers.connections() + columns * columns / 2);
  }

  private long parameters(ProblemShape shape) {
    Layers layers = Layers.of(shape, hiddenLayers);
    return layers.connections() + layers.neurons();
  }

  @Override
  public boolean needsGradients() {
    return true;
  }

  /** Adam plans its rate for all epochs, and a last block that is short would not be one of a longer run. */
  @Override
  public @Nullable String lengthSetting() {
    return trainer != TrainerKind.ADAM && epochs % epochsPerGeneration == 0 ? "epochs" : null;
  }

  @Override
  public Algorithm<?> prepare(Problem problem, long seed, Workers workers) {
    return new Mlp(this, problem.withGradients(), seed, workers);
  }

  int generations() {
    return Math.ceilDiv(epochs, epochsPerGeneration);
  }
}
