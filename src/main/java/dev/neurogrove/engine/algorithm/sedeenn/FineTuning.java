package dev.neurogrove.engine.algorithm.sedeenn;

import static java.util.Objects.requireNonNullElse;

import dev.neurogrove.engine.algorithm.common.Settings;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;

@Schema(description = "Gradient training of each generation's best children, whose genes take on the trained weights "
    + "where that lowers their cost. Off unless given; {} turns it on.")
public record FineTuning(
// @formatter:off
    @Schema(description = "How many children are trained in each generation.", defaultValue = "5")
    @Min(1) @Max(Settings.MAX_POPULATION) Integer children,
    @Schema(description = "The epochs of RProp that each of them gets.", defaultValue = "20")
    @Min(1) @Max(10_000) Integer epochs) {
  // @formatter:on

  public FineTuning {
    children = requireNonNullElse(children, 5);
    epochs = requireNonNullElse(epochs, 20);
  }
}
