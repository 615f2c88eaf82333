package dev.neurogrove.engine.algorithm.diversity;

import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.engine.algorithm.common.Settings;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

@Schema(description = "How sedeenn and codeenn cut a population back to size. Random solutions fill any gap.")
public record TrimSettings(
// @formatter:off
    @Schema(description = "How many of the best solutions stay however alike they are.", defaultValue = "5")
    @Min(1) @Max(Settings.MAX_POPULATION) Integer elite,
    @Schema(description = "Any other stays only if its mean absolute gene distance to every kept solution is at "
        + "least this.", defaultValue = "0.1")
    @DecimalMin("0") @DecimalMax("200") Double minDistance) {
  // @formatter:on

  public static final TrimSettings DEFAULT = new TrimSettings(null, null);

  public TrimSettings(@Nullable Integer elite, @Nullable Double minDistance) {
    this.elite = requireNonNullElse(elite, 5);
    this.minDistance = requireNonNullElse(minDistance, 0.1);
  }
}
