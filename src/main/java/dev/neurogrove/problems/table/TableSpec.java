package dev.neurogrove.problems.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.problems.Problems;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A problem as submitted, or as {@link Problems#resolve} completes it. Resolving a resolved spec changes nothing. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "TableProblem", description = "A data set with its targets and a split.")
public record TableSpec(
    @Schema(description = "Unique in the experiment. By default the data set's name.") @Size(min = 1,
        max = 200) @Nullable String name,
    @Schema(description = "A data set's id or name. The resolved spec holds its id.",
        example = "iris") @NotBlank String dataset,
    @Schema(description = "The columns to predict. By default the data set's own; else a column named like a target "
        + "(target, label, class, y); else the last column.") @Size(min = 1,
            max = 2000) @Nullable List<@NotBlank String> targets,
    @Schema(description = "By default `classification` for categories and for whole numbers with at most 10 values, "
        + "`forecast` where lags or a horizon are given or a series is all there is, and else "
        + "`regression`.") @Nullable Task task,
    @Schema(description = "Columns that must not be inputs.") @Size(max = 2000) @Nullable List<@NotBlank String> ignore,
    @Schema(description = "The input columns. By default all but the targets, ids, row numbers, dates, free text and "
        + "constants. A forecast also looks back on its targets.") @Size(min = 1,
            max = 2000) @Nullable List<@NotBlank String> inputs,
    @Schema(description = "Forecasts only: the earlier steps that are inputs, where 1 is the latest known step. A "
        + "single number n stands for 1 to n. By default 1 to 12.",
        oneOf = {
            Integer.class, int[].class},
        implementation = Object.class) @Nullable Lags lags,
    @Schema(description = "Forecasts only: how many steps after the latest known one the target lies. By default "
        + "1.") @Positive @Nullable Integer horizon,
    @Schema(description = "The column that puts the rows of a forecast, or of an `ordered` split, in time order. By "
        + "default the first column of dates. With none, or with an empty name, the file's order counts.") @Nullable String time,
    @Valid @Nullable Split split,
    @Schema(description = "What resolving found. Ignored in a submission.",
        accessMode = Schema.AccessMode.READ_ONLY) @Nullable Findings findings)
    implements
      ProblemSpec {

  /** A data set with every choice left to its default. */
  public static TableSpec of(String dataset) {
    return new TableSpec(null, dataset, null, null, null, null, null, null, null, null, null);
  }

  @Override
  public Set<String> datasets() {
    return Set.of(dataset);
  }

  @Override
  public TableSpec withName(@Nullable String newName) {
    return new TableSpec(newName, dataset, targets, task, ignore, inputs, lags, horizon, time, split, findings);
  }
}
