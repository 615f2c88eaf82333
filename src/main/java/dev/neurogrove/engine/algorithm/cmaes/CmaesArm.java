package dev.neurogrove.engine.algorithm.cmaes;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.algorithm.common.Settings;
import dev.neurogrove.engine.algorithm.strategy.SearchDistribution;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.StopRules;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.network.NodeFunction;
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
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "CMA-ES: an evolution strategy that learns the covariance of a fixed network's weights, and "
    + "restarts with twice the population when it is stuck.")
public record CmaesArm(
// @formatter:off
    @Schema(description = Settings.NAME) @Size(min = 1, max = Settings.MAX_NAME_LENGTH) @Nullable String name,
    @Schema(allowableValues = CmaesArm.ALGORITHM, requiredMode = Schema.RequiredMode.REQUIRED) String algorithm,
    @Schema(description = "The widths of the hidden layers. By default one layer with a neuron for each input, at "
        + "least 3 and at most 16.")
    @Size(max = Settings.MAX_LAYERS) @Nullable List<@NotNull @Min(1) @Max(Settings.MAX_WIDTH) Integer> hiddenLayers,
    @Schema(description = "The node function of hidden neurons.", defaultValue = "tanh") NodeFunction activation,
    @Schema(description = "That of the outputs. By default tanh for the single output of a controller, and else "
        + "identityPlusBias.") @Nullable NodeFunction outputActivation,
    @Schema(description = "Whether neurons have biases. By default they do, unless the task is symmetric.")
    @Nullable Boolean biases,
    @Schema(description = "Whether each hidden layer also reads its own values of the step before. With no hidden "
        + "layer, the outputs do. By default only where the task hides part of its state. Not for tables.")
    @Nullable Boolean recurrent,
    @Schema(description = "The networks in a generation, until the first restart. By default 4 + 3 ln n for n weights.")
    @Min(4) @Max(Settings.MAX_POPULATION) @Nullable Integer populationSize,
    @Schema(description = Settings.GENERATIONS, defaultValue = "1000")
    @Min(1) @Max(Settings.MAX_GENERATIONS) Integer generations,
    @Schema(description = "The weights' standard deviation around 0 at each start.", defaultValue = "0.6")
    @DecimalMin("0.000001") @DecimalMax("1000") Double stepSize,
    @Schema(description = "A floor on that deviation, which keeps a controller's search from settling on a brittle "
        + "optimum. By default a sixth of stepSize for a controller, and else 0.")
    @DecimalMin("0") @DecimalMax("1000") @Nullable Double minStepSize,
    @Schema(description = "Whether to learn only the covariance's diagonal, in time and memory that grow with the "
        + "weights and not with their square. By default above 300 weights.") @Nullable Boolean separable,
    @Schema(description = "Whether to start again when stuck. The population doubles each time, up to 16 times its "
        + "first size.", defaultValue = "true") Boolean restarts,
    @Valid @Nullable StopRules stop) implements Arm {
  // @formatter:on

  public static final String ALGORITHM = "cmaes";
  static final int MOST_DOUBLINGS = 4;
  /** Restarts enlarge a population only while it has no more weights than this in all. */
  private static final int MOST_NUMBERS = 250_000;
  private static final int MOST_WEIGHTS_WITH_FULL_MATRIX = 3000;

  public CmaesArm {
    algorithm = ALGORITHM;
    activation = requireNonNullElse(activation, NodeFunction.TANH);
    generations = requireNonNullElse(generations, 1000);
    stepSize = requireNonNullElse(stepSize, 0.6);
    restarts = requireNonNullElse(restarts, true);
  }

  @Override
  public List<Objection> objections(ProblemShape shape) {
    if (Boolean.TRUE.equals(recurrent) && shape.rows() != null) {
      return List.of(new Objection("recurrent", "needs the steps of an episode, and a table's rows stand alone"));
    }
    long weights = mostWeights(shape);
    if (Boolean.FALSE.equals(separable) && weights > MOST_WEIGHTS_WITH_FULL_MATRIX) {
      return List.of(new Objection("separable", String.format(Locale.ROOT,
          "must be true above %,d weights, and the network has up to %,d", MOST_WEIGHTS_WITH_FULL_MATRIX, weights)));
    }
    return Layers.objectionsToSize(weights);
  }

  @Override
  public int lastGeneration(ProblemShape shape) {
    return generations;
  }

  @Override
  public long memoryBytes(ProblemShape shape) {
    long weights = mostWeights(shape);
    long matrix =
        Math.min(weights, Boolean.FALSE.equals(separable) ? weights : SearchDistribution.MOST_FOR_FULL_MATRIX);
    return SearchDistribution.bytes(weights, population(weights, MOST_DOUBLINGS), true)
        + SearchDistribution.bytes(matrix, 0, false);
  }

  @Override
  public long scratchBytes(ProblemShape shape) {
    long weights = mostWeights(shape);
    return Scratch.bytesToRun(shape.inputs(), layers(shape.inputs(), shape.outputs()).neurons(), shape.outputs(),
        weights)
        + shape.scratchPerWeight() * weights;
  }

  @Override
  public Algorithm<?> prepare(Problem problem, long seed, Workers workers) {
    return new Cmaes(this, problem, seed, workers);
  }

  Layers layers(int inputs, int outputs) {
    return new Layers(inputs, requireNonNullElse(hiddenLayers, List.of(Math.clamp(inputs, 3, 16))), outputs);
  }

  int population(long weights, int restartsSoFar) {
    int first = requireNonNullElse(populationSize, SearchDistribution.usualPopulation(weights));
    int doubled = first << (restarts ? Math.min(restartsSoFar, MOST_DOUBLINGS) : 0);
    return Math.clamp(MOST_NUMBERS / weights, first, Math.min(doubled, Settings.MAX_POPULATION));
  }

  private long mostWeights(ProblemShape shape) {
    Layers layers = layers(shape.inputs(), shape.outputs());
    boolean mayRecur = shape.rows() == null && !Boolean.FALSE.equals(recurrent);
    return layers.connections() + layers.neurons() + (mayRecur ? FixedNetwork.delayedConnections(layers) : 0);
  }
}
