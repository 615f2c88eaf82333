package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.problems.coding.Input;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Schema(name = "Examples", description = "Examples from one part of a run's split, spread evenly over it.")
public record Sample(@Schema(description = "How many examples the part has.") int total, List<Example> items) {

  private static final int MOST_CELLS = 200_000;

  public record Example(
      @Schema(description = "The data set's row that holds the targets, counted from 0.") int row,
      @Schema(
          description = "A row for the predictions endpoint. A forecast's has its lags.") Map<String, @Nullable Object> inputs,
      @Schema(description = "The true labels or numbers, by column.") Map<String, @Nullable Object> targets) {}

  static Sample of(Plan plan, Catalog catalog, int[] part, int limit) {
    Plan.Forecast forecast = plan.forecast();
    List<Integer> lags = forecast == null ? List.of(1) : forecast.window().lags();
    int width = plan.roles().inputs().size() * lags.size() + plan.targets().size();
    int count = Math.min(part.length, Math.clamp(MOST_CELLS / width, 1, limit));
    int[] chosen = IntStream.range(0, count).map(i -> part[(int) ((part.length - 1L) * i / Math.max(1, count - 1))])
        .toArray();
    int[] inputRows = Examples.select(plan.examples().inputRows(), chosen);
    List<Example> items = IntStream.of(Examples.select(plan.examples().targetRows(), chosen))
        .mapToObj(row -> new Example(row, new LinkedHashMap<>(), new LinkedHashMap<>())).toList();

    List<String> names = plan.dataset().columnNames();
    for (int index : plan.roles().inputs()) {
      Column column = plan.inputColumn(catalog, index);
      for (int lag : lags) {
        String key = Input.key(names.get(index), forecast == null ? null : lag);
        for (int i = 0; i < count; i++) {
          items.get(i).inputs().put(key, cell(column, inputRows[i] - lag + 1));
        }
      }
    }
    for (int target = 0; target < plan.targets().size(); target++) {
      String name = names.get(plan.roles().targets().get(target));
      for (Example item : items) {
        item.targets().put(name, cell(plan.targets().get(target), item.row()));
      }
    }
    return new Sample(part.length, items);
  }

  private static @Nullable Object cell(Column column, int row) {
    double value = column.get(row);
    if (Double.isNaN(value)) {
      return null;
    }
    return column.categorical() ? column.labels().get((int) value) : (Object) value;
  }
}
