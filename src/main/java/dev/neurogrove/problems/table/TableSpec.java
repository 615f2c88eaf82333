package dev.neurogrove.problems.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.problems.Problems;
import dev.neurogrove.problems.Scoring;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A problem as submitted, or as {@link Problems#resolve} completes it. Resolving a resolved spec changes nothing. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "TableProblem", description = "A data set with its targets and a split.")
public record TableSpec(
// @formatter:off
    @Schema(description = "Unique in the experiment. By default the data set's name.")
    @Size(min = 1, max = 200) @Nullable String name,
    @Schema(description = "A data set's id or name. The resolved spec holds its id.", example = "iris")
    @NotBlank String dataset,
    @Schema(description = "The columns to predict. By default the data set's own; else a column named like a target "
        + "(target, label, class, y); else the last column.")
    @Size(min = 1, max = 2000) @Nullable List<@NotBlank String> targets,
    @Schema(description = "By default `classification` for categories and for whole numbers with at most 10 values, "
        + "`forecast` where lags or a horizon are given or a series is all there is, and else `regression`.")
    @Nullable Task task,
    @Schema(description = "Columns that must not be inputs.") @Size(max = 2000) @Nullable List<@NotBlank String> ignore,
    @Schema(description = "The input columns. By default all but the targets and their copies, ids, row numbers, free "
        + "text and constants. A date gives its calendar. A forecast also looks back on its targets.")
    @Size(min = 1, max = 2000) @Nullable List<@NotBlank String> inputs,
    @Schema(description = "Forecasts only: the earlier steps that are inputs, where 1 is the latest known step. A "
        + "single number n stands for 1 to n. By default 1 to 12, and those of the last season.",
        oneOf = {Integer.class, int[].class}, implementation = Object.class)
    @Nullable Lags lags,
    @Schema(description = "Forecasts only: how many steps after the latest known one the target lies, or a list of "
        + "such numbers. By default 1.", oneOf = {Integer.class, int[].class}, implementation = Object.class)
    @Nullable Horizons horizon,
    @Schema(description = "Forecasts only: whether the targets are learned relative to their latest values. By default "
        + "where their level wanders.")
    @Nullable Boolean detrend,
    @Schema(description = "The column that puts the rows in time order, so that the latest are the test, or a list such "
        + "as year, month and day. By default a forecast's dates, or those of a target that drifts with them. With an "
        + "empty name, a forecast or an `ordered` split takes the file's order.",
        oneOf = {String.class, String[].class}, implementation = Object.class)
    @Nullable ColumnList time,
    @Schema(description = "The column, or list of columns, whose rows stay together in every part and fold. In a "
        + "forecast it tells the series apart. By default an id that recurs. An empty name stands for none.",
        oneOf = {String.class, String[].class}, implementation = Object.class)
    @Nullable ColumnList group,
    @Schema(description = "A column of row weights, or `balanced` to make every class count alike in the search.")
    @Size(min = 1, max = 1000) @Nullable String weights,
    @Schema(description = "Another data set with the same columns, whose rows are the test part.")
    @Size(min = 1, max = 1000) @Nullable String testDataset,
    @Valid @Nullable Split split,
    @Schema(description = "What resolving found. It changes nothing in a submission.",
        accessMode = Schema.AccessMode.READ_ONLY)
    @Nullable Findings findings) implements ProblemSpec {
  // @formatter:on

  private static final String BALANCED = "balanced";

  /** A data set with every choice left to its default. */
  public static TableSpec of(String dataset) {
    return new TableSpec(null, dataset, null, null, null, null, null, null, null, null, null, null, null, null, null);
  }

  @Override
  public Set<String> datasets() {
    return Stream.concat(Stream.of(dataset), Stream.ofNullable(testDataset)).collect(Collectors.toSet());
  }

  @Override
  public TableSpec withName(@Nullable String newName) {
    return with(newName, findings);
  }

  TableSpec with(@Nullable String newName, @Nullable Findings newFindings) {
    return new TableSpec(newName, dataset, targets, task, ignore, inputs, lags, horizon, detrend, time, group, weights,
        testDataset, split, newFindings);
  }

  /** The repetitions that walk once through the folds share one draw, and their seeds differ by the fold alone. */
  @Override
  public long seed(IntToLongFunction ofRepetition, int repetition) {
    int folds = split == null || split.folds() == null ? 1 : split.folds();
    long shared = ofRepetition.applyAsLong(repetition / folds);
    return shared - Math.floorMod(shared, folds) + repetition % folds;
  }

  @Override
  public Scoring scoring() {
    return TableScoring.of(this);
  }

  public boolean balanced() {
    return BALANCED.equals(weights);
  }

  /**
   * Whether version 0.1.0 resolved this, so that it must get the rows that it got then. That version filled in each of
   * these fields, and later ones fill in the group too.
   */
  boolean fromFirstRelease() {
    return name != null && targets != null && task != null && ignore != null && inputs != null && split != null
        && split.method() != null && group == null && weights == null && testDataset == null && detrend == null
        && split.folds() == null && split.repeatsTogether() == null
        && (horizon == null || horizon.steps().size() == 1);
  }
}
