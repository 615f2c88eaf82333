package dev.neurogrove.engine.algorithm.neat;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.algorithm.common.Settings;
import dev.neurogrove.engine.data.Encoding;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.StopRules;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.fitness.ProblemShape;
import dev.neurogrove.engine.network.Scratch;
import dev.neurogrove.engine.parallel.Workers;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "NEAT (Stanley and Miikkulainen 2002): grows networks from the smallest, and protects new "
    + "structure in species. The defaults are those of the paper's smaller populations.")
public record NeatArm(
// @formatter:off
    @Schema(description = Settings.NAME) @Size(min = 1, max = Settings.MAX_NAME_LENGTH) @Nullable String name,
    @Schema(allowableValues = NeatArm.ALGORITHM, requiredMode = Schema.RequiredMode.REQUIRED) String algorithm,
    @Schema(description = "How many networks each generation has.", defaultValue = "150")
    @Min(2) @Max(Settings.MAX_POPULATION) Integer populationSize,
    @Schema(description = Settings.GENERATIONS, defaultValue = "300")
    @Min(1) @Max(Settings.MAX_GENERATIONS) Integer generations,
    @Schema(description = "The distance below which a network joins a species: the paper's δt.", defaultValue = "3")
    @DecimalMin("0.001") @DecimalMax("1000000") Double compatibilityThreshold,
    @Schema(description = "What each gene that only one of two networks has adds to their distance: c1 and c2.",
        defaultValue = "1") @DecimalMin("0") @DecimalMax("1000") Double structureCoefficient,
    @Schema(description = "The factor on the mean difference of their common weights: c3.", defaultValue = "0.4")
    @DecimalMin("0") @DecimalMax("1000") Double weightCoefficient,
    @Schema(description = "A species that has not improved for so many generations has no children.",
        defaultValue = "15") @Min(1) @Max(Settings.MAX_GENERATIONS) Integer stagnation,
    @Schema(description = "The best share of each species that may be parents.", defaultValue = "0.2")
    @DecimalMin("0") @DecimalMax("1") Double survivalShare,
    @Schema(description = "The chance that a child has two parents.", defaultValue = "0.75")
    @DecimalMin("0") @DecimalMax("1") Double crossoverRate,
    @Schema(description = "The chance that a child's weights mutate.", defaultValue = "0.8")
    @DecimalMin("0") @DecimalMax("1") Double weightMutationRate,
    @Schema(description = "A weight moves by up to this much, or is drawn anew within it.", defaultValue = "2.5")
    @DecimalMin("0") @DecimalMax("100") Double mutationPower,
    @Schema(description = "The chance that a child gets a new neuron.", defaultValue = "0.03")
    @DecimalMin("0") @DecimalMax("1") Double addNeuronRate,
    @Schema(description = "The chance that a child gets a new connection.", defaultValue = "0.05")
    @DecimalMin("0") @DecimalMax("1") Double addConnectionRate,
    @Schema(description = "Where a problem goes step by step: the chance that a new connection is delayed, which "
        + "gives a network memory.", defaultValue = "0.5") @DecimalMin("0") @DecimalMax("1") Double delayedShare,
    @Valid @Nullable StopRules stop) implements Arm {
  // @formatter:on

  public static final String ALGORITHM = "neat";

  /** A gene as an object, in two generations, a checkpoint and a network. */
  private static final int GENE_BYTES = 200;

  public NeatArm {
    algorithm = ALGORITHM;
    populationSize = requireNonNullElse(populationSize, 150);
    generations = requireNonNullElse(generations, 300);
    compatibilityThreshold = requireNonNullElse(compatibilityThreshold, 3.0);
    structureCoefficient = requireNonNullElse(structureCoefficient, 1.0);
    weightCoefficient = requireNonNullElse(weightCoefficient, 0.4);
    stagnation = requireNonNullElse(stagnation, 15);
    survivalShare = requireNonNullElse(survivalShare, 0.2);
    crossoverRate = requireNonNullElse(crossoverRate, 0.75);
    weightMutationRate = requireNonNullElse(weightMutationRate, 0.8);
    mutationPower = requireNonNullElse(mutationPower, 2.5);
    addNeuronRate = requireNonNullElse(addNeuronRate, 0.03);
    addConnectionRate = requireNonNullElse(addConnectionRate, 0.05);
    delayedShare = requireNonNullElse(delayedShare, 0.5);
  }

  @Override
  public Encoding encoding() {
    return new Encoding(Encoding.Scaling.RANGE, true);
  }

  @Override
  public int lastGeneration(ProblemShape shape) {
    return generations;
  }

  @Override
  public long memoryBytes(ProblemShape shape) {
    return GENE_BYTES * mostGenes(shape) * populationSize;
  }

  @Override
  public long scratchBytes(ProblemShape shape) {
    return Scratch.bytesToRun(shape.inputs(), shape.outputs() + Mutations.MAX_NEW_GENES / 2, shape.outputs(),
        mostGenes(shape));
  }

  @Override
  public String lengthSetting() {
    return "generations";
  }

  @Override
  public Algorithm<?> prepare(Problem problem, long seed, Workers workers) {
    return new Neat(this, problem, seed, workers);
  }

  private long mostGenes(ProblemShape shape) {
    return (shape.inputs() + 1L) * shape.outputs() + Math.min(2L * generations, Mutations.MAX_NEW_GENES);
  }
}
