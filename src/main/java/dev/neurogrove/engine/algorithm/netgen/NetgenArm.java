package dev.neurogrove.engine.algorithm.netgen;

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
@Schema(description = "netGEN: a genetic algorithm chooses structure, activations and RProp's parameters. Each "
    + "network is trained on the training rows and judged on the validation rows.")
public record NetgenArm(
// @formatter:off
    @Schema(description = Settings.NAME) @Size(min = 1, max = Settings.MAX_NAME_LENGTH) @Nullable String name,
    @Schema(allowableValues = NetgenArm.ALGORITHM, requiredMode = Schema.RequiredMode.REQUIRED) String algorithm,
    @Schema(description = "What stays fixed: the whole net, its topology, its activations, or none of them.",
        defaultValue = "fixedNon") Mode mode,
    @Schema(description = "The hidden layers of the standard net. Their sum is the most hidden neurons that an "
        + "evolved structure may use. By default [16].")
    @Size(max = Settings.MAX_LAYERS) List<@NotNull @Min(1) @Max(Settings.MAX_WIDTH) Integer> hiddenLayers,
    @Schema(description = "How many individuals each generation has.", defaultValue = "50")
    @Min(2) @Max(Settings.MAX_POPULATION) Integer populationSize,
    @Schema(description = Settings.GENERATIONS, defaultValue = "50")
    @Min(1) @Max(Settings.MAX_GENERATIONS) Integer generations,
    @Schema(description = "The activations that fixedTop and fixedNon choose from. By default the paper's seven: "
        + "logistic, identity, identityPlusBias, bsb, elliott, tanh and tanhXdiv2.")
    @Size(min = 1, max = Settings.MAX_FUNCTIONS) List<@NotNull NodeFunction> activations,
    @Schema(description = "The chance that a neuron marker or a connection is on in the first population.",
        defaultValue = "0.8") @DecimalMin("0") @DecimalMax("1") Double initialDensity,
    @Schema(description = "How many individuals compete to become a parent.", defaultValue = "2")
    @Min(1) @Max(Settings.MAX_POPULATION) Integer tournamentSize,
    @Schema(description = "The chance that a pair of parents is crossed at two points.", defaultValue = "0.6")
    @DecimalMin("0") @DecimalMax("1") Double crossoverRate,
    @Schema(description = "How many bits of a chromosome flip on average: each flips with this chance over the "
        + "length.", defaultValue = "1") @DecimalMin("0") @DecimalMax("1000000") Double mutationsPerChromosome,
    @Schema(description = "The share of the fitness that rewards few connections; the rest rewards low validation "
        + "error.", defaultValue = "0.01") @DecimalMin("0") @DecimalMax("1") Double complexityWeight,
    @Schema(description = "The most epochs that evolution may give a network.", defaultValue = "1000")
    @Min(1) @Max(Settings.MAX_EPOCHS) Integer maxEpochs,
    @Schema(description = "The largest first step of RProp that evolution may choose.", defaultValue = "1")
    @DecimalMin("0.001") @DecimalMax("1000") Double initialStepLimit,
    @Schema(description = "The highest cap on RProp's steps that evolution may choose.", defaultValue = "50")
    @DecimalMin("0.001") @DecimalMax("1000") Double maxStepLimit,
    @Schema(description = Settings.WEIGHT_RANGE, defaultValue = "1")
    @DecimalMin("0.000001") @DecimalMax("100") Double initialWeightRange,
    @Schema(description = "Trains the best network on, in up to 20 further generations, until it has had at least "
        + "this many epochs in all. The result is then that network, better or not. 0 is off.",
        defaultValue = "0") @Min(0) @Max(Settings.MAX_EPOCHS) Integer finalEpochs,
    @Valid @Nullable StopRules stop) implements Arm {
  // @formatter:on

  public static final String ALGORITHM = "netgen";

  private static final int FINAL_GENERATIONS = 20;
  private static final List<NodeFunction> PAPERS_ACTIVATIONS = List.of(NodeFunction.LOGISTIC, NodeFunction.IDENTITY,
      NodeFunction.IDENTITY_PLUS_BIAS, NodeFunction.BSB, NodeFunction.ELLIOTT, NodeFunction.TANH,
      NodeFunction.TANH_XDIV2);

  public NetgenArm {
    algorithm = ALGORITHM;
    mode = requireNonNullElse(mode, Mode.FIXED_NON);
    hiddenLayers = requireNonNullElse(hiddenLayers, List.of(16));
    populationSize = requireNonNullElse(populationSize, 50);
    generations = requireNonNullElse(generations, 50);
    activations = requireNonNullElse(activations, PAPERS_ACTIVATIONS);
    initialDensity = requireNonNullElse(initialDensity, 0.8);
    tournamentSize = requireNonNullElse(tournamentSize, 2);
    crossoverRate = requireNonNullElse(crossoverRate, 0.6);
    mutationsPerChromosome = requireNonNullElse(mutationsPerChromosome, 1.0);
    complexityWeight = requireNonNullElse(complexityWeight, 0.01);
    maxEpochs = requireNonNullElse(maxEpochs, 1000);
    initialStepLimit = requireNonNullElse(initialStepLimit, 1.0);
    maxStepLimit = requireNonNullElse(maxStepLimit, 50.0);
    initialWeightRange = requireNonNullElse(initialWeightRange, 1.0);
    finalEpochs = requireNonNullElse(finalEpochs, 0);
  }

  @Override
  public Encoding encoding() {
    return new Encoding(Encoding.Scaling.STANDARD, false);
  }

  @Override
  public List<Objection> objections(ProblemShape shape) {
    List<Objection> objections = new ArrayList<>(Layers.objectionsToSize(mostConnections(shape)));
    if (shape.table().validation() == 0) {
      objections.add(new Objection("algorithm",
          "netgen judges networks on validation rows, and the split has none: set split.validation above 0"));
    }
    return objections;
  }

  @Override
  public int lastGeneration(ProblemShape shape) {
    return generations + finalGenerations();
  }

  /** Two generations of trained networks with their wirings, a checkpoint of them, and the trainings under way. */
  @Override
  public long memoryBytes(ProblemShape shape) {
    long networkBytes = 8 * mostConnections(shape) + 32L * Layers.of(shape, hiddenLayers).neurons() + 512;
    return networkBytes * (4L * populationSize + 32);
  }

  @Override
  public long scratchBytes(ProblemShape shape) {
    return Scratch.bytesToTrain(shape.inputs(), Layers.of(shape, hiddenLayers).neurons(), shape.outputs(),
        mostConnections(shape));
  }

  @Override
  public boolean needsGradients() {
    return true;
  }

  @Override
  public @Nullable String lengthSetting() {
    return finalEpochs == 0 ? "generations" : null;
  }

  @Override
  public Algorithm<?> prepare(Problem problem, long seed, Workers workers) {
    return new Netgen(this, problem.withGradients(), seed, workers);
  }

  int finalGenerations() {
    return Math.min(finalEpochs, FINAL_GENERATIONS);
  }

  private long mostConnections(ProblemShape shape) {
    Layers layers = Layers.of(shape, hiddenLayers);
    long neurons = layers.neurons();
    return mode.evolvesStructure() ? neurons * shape.inputs() + neurons * (neurons - 1) / 2 : layers.connections();
  }
}
