package dev.neurogrove.problems.table;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.problems.coding.ColumnView;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Lagged;
import dev.neurogrove.problems.coding.Stamp;
import dev.neurogrove.problems.coding.Target;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Schema(name = "Examples", description = "Examples from one part of a run's split, spread evenly over it.")
public record Sample(@Schema(description = "How many examples the part has.") int total, List<Example> items) {

  private static final int MOST_CELLS = 200_000;

  // @formatter:off
  public record Example(
      @Schema(description = "The data set's row that holds the targets, counted from 0.") int row,
      @Schema(description = "A row for the predictions endpoint. A forecast's has its lags.")
      Map<String, @Nullable Object> inputs,
      @Schema(description = "The true labels or numbers, keyed as a prediction's are.")
      Map<String, @Nullable Object> targets,
      @Schema(description = "Where rows are in order of time: that of the targets, as an ISO date or a number. With "
          + "several horizons, the first's.")
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Object time,
      @Schema(description = "With several horizons: the time of each target.")
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, Object> times,
      @Schema(description = "Its group or series.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String group) {}
  // @formatter:on

  /** @param wanted whether an input column, by name, is to be in it */
  static Sample of(Plan plan, int[] part, int limit, Predicate<String> wanted) {
    ProblemData data = plan.data();
    List<Integer> columns = plan.roles().inputs().stream().filter(input -> wanted.test(data.name(input))).toList();
    int width = columns.stream().mapToInt(input -> plan.lags(input).size()).sum()
        + plan.targets().size() * plan.horizons().size();
    int[] chosen = Plan.thinned(part, Math.clamp(MOST_CELLS / width, 1, limit));
    int count = chosen.length;
    List<Map<String, @Nullable Object>> inputs = maps(count);
    for (int index : columns) {
      Lagged cells = plan.cells(plan.inputColumn(index), chosen);
      for (Integer lag : plan.lags(index)) {
        put(inputs, Input.key(data.name(index), lag), cells.at(lag == null ? 1 : lag),
            data.profile(index).type() == ColumnType.DATE);
      }
    }
    List<Integer> time = plan.roles().time();
    TimeColumns clock = new TimeColumns(data);
    Column times = time.isEmpty() ? null : Column.numbers(clock.times(time));
    List<Map<String, @Nullable Object>> targets = maps(count);
    List<Map<String, Object>> timesOfTargets = Stream.<Map<String, Object>>generate(LinkedHashMap::new).limit(count)
        .toList();
    for (int target = 0; target < plan.targets().size(); target++) {
      for (int horizon : plan.horizons()) {
        String key = Target.key(data.name(plan.roles().targets().get(target)),
            plan.forecast() == null ? null : plan.forecast().named(horizon));
        int[] rows = plan.targetRows(chosen, horizon);
        put(targets, key, ColumnView.of(plan.targets().get(target), rows), false);
        for (int i = 0; times != null && i < count; i++) {
          timesOfTargets.get(i).put(key, Stamp.time(times.get(rows[i]), clock.areDates(time)));
        }
      }
    }
    List<Column> groups = plan.roles().group().stream().map(data::column).toList();
    int[] rows = plan.targetRows(chosen, plan.horizons().getFirst());
    return new Sample(part.length, IntStream.range(0, count).mapToObj(i -> {
      Stamp stamp = new Stamp(Stamp.group(groups, rows[i]), timesOfTargets.get(i));
      return new Example(data.rowInItsDataset(rows[i]), inputs.get(i), targets.get(i), stamp.firstTime(),
          stamp.timesIfSeveral(), stamp.group());
    }).toList());
  }

  private static List<Map<String, @Nullable Object>> maps(int count) {
    return Stream.<Map<String, @Nullable Object>>generate(LinkedHashMap::new).limit(count).toList();
  }

  private static void put(List<Map<String, @Nullable Object>> rows, String key, ColumnView cells, boolean dates) {
    for (int i = 0; i < rows.size(); i++) {
      double value = cells.get(i);
      rows.get(i).put(key, Double.isNaN(value)
          ? null
          : cells.column().categorical()
              ? cells.column().labels().get((int) value)
              : dates ? Stamp.time(value, true) : (Object) value);
    }
  }
}
