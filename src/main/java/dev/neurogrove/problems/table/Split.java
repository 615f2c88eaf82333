package dev.neurogrove.problems.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "How the rows are divided. Shares add up to 1; those left out divide the rest in the default "
    + "proportion, 50/25/25. A data set that has its own split keeps it unless shares or another method are given.")
public record Split(
    @Schema(description = "The share of training rows.",
        example = "0.5") @Positive @DecimalMax("1") @Nullable Double train,
    @Schema(description = "The share of validation rows.",
        example = "0.25") @PositiveOrZero @DecimalMax("1") @Nullable Double validation,
    @Schema(description = "The share of test rows.",
        example = "0.25") @PositiveOrZero @DecimalMax("1") @Nullable Double test,
    @Schema(description = "By default `stratified` for classes, `random` for regression and `ordered` (earliest rows "
        + "first) for forecasts and drifting targets. `fixed` is the data set's own split, and takes no shares.") @Nullable Method method,
    @Schema(description = "Cross-validation: repetition r tests on fold r mod folds, and the other rows are divided as "
        + "train and validation say. An ordered split tests on successive stretches, and learns from the rows before "
        + "each.") @Min(2) @Max(100) @Nullable Integer folds,
    @Schema(description = "Whether rows that agree in every input and target stay in one part. By default they do if "
        + "they repeat beyond chance, unless `group` is empty.") @Nullable Boolean repeatsTogether) {

  static final Split OPEN = new Split(null, null, null, null, null, null);

  public Split(@Nullable Double train, @Nullable Double validation, @Nullable Double test, @Nullable Method method) {
    this(train, validation, test, method, null, null);
  }

  Split withRepeatsTogether() {
    return new Split(train, validation, test, method, folds, true);
  }

  public enum Method {
    @JsonProperty("stratified")
    STRATIFIED,
    @JsonProperty("random")
    RANDOM,
    @JsonProperty("ordered")
    ORDERED,
    @JsonProperty("fixed")
    FIXED
  }
}
