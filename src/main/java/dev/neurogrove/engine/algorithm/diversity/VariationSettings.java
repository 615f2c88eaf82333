package dev.neurogrove.engine.algorithm.diversity;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "How sedeenn and codeenn make children.")
public record VariationSettings(
// @formatter:off
    @Schema(description = "Each listed operator makes one child from each solution. By default all four.")
    @Size(min = 1, max = 16) List<@NotNull Operator> operators,
    @Schema(description = "The chance that mingling takes a gene from the fitter parent.", defaultValue = "0.75")
    @DecimalMin("0") @DecimalMax("1") Double minglingBias,
    @Schema(description = "The chance that mutation changes a gene.", defaultValue = "0.1")
    @DecimalMin("0") @DecimalMax("1") Double mutationRate,
    @Schema(description = "The standard deviation of a mutation.", defaultValue = "0.5")
    @DecimalMin("0") @DecimalMax("100") Double mutationDeviation,
    @Schema(description = "F in differential evolution's x + F (y - z).", defaultValue = "0.5")
    @DecimalMin("0") @DecimalMax("2") Double differentialWeight) {
  // @formatter:on

  public static final VariationSettings DEFAULT = new VariationSettings(null, null, null, null, null);

  public VariationSettings(@Nullable List<Operator> operators, @Nullable Double minglingBias,
      @Nullable Double mutationRate, @Nullable Double mutationDeviation, @Nullable Double differentialWeight) {
    this.operators = requireNonNullElse(operators, List.of(Operator.values()));
    this.minglingBias = requireNonNullElse(minglingBias, 0.75);
    this.mutationRate = requireNonNullElse(mutationRate, 0.1);
    this.mutationDeviation = requireNonNullElse(mutationDeviation, 0.5);
    this.differentialWeight = requireNonNullElse(differentialWeight, 0.5);
  }
}
