package dev.neurogrove.datasets;

import dev.neurogrove.datasets.reading.Moment;
import dev.neurogrove.datasets.store.Datasets;
import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.platform.web.Page;
import dev.neurogrove.platform.web.PageQuery;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pages of a data set's rows as they were read. */
final class Preview {

  private static final double EXACT_WHOLE_NUMBERS = 0x1p53;

  @Schema(name = "DatasetRow")
  record Row(@Schema(description = "Counted from 0.") int row,
      @Schema(description = "By column name, as the predictions endpoint takes them: numbers, text, dates in ISO form, "
          + "and null where a cell is missing.") Map<String, @Nullable Object> cells) {}

  private Preview() {}

  static Page<Row> page(Datasets datasets, Dataset dataset, PageQuery query, int firstRow) {
    long from = Math.max(0, query.after(Integer::valueOf).map(last -> last + 1L).orElse((long) firstRow));
    long to = Math.min(dataset.rows(), from + query.limit());
    int blockRows = Block.rows(dataset.columns().size());
    List<Row> rows = new ArrayList<>();
    List<Block> blocks = List.of();
    for (int row = (int) Math.min(from, to); row < to; row++) {
      if (blocks.isEmpty() || row % blockRows == 0) {
        blocks = datasets.blocks(dataset, row / blockRows);
      }
      Map<String, @Nullable Object> cells = new LinkedHashMap<>();
      for (int column = 0; column < blocks.size(); column++) {
        ColumnProfile profile = dataset.columns().get(column);
        cells.put(profile.name(), cell(profile.type(), blocks.get(column), row % blockRows));
      }
      rows.add(new Row(row, cells));
    }
    return query.page(rows, Row::row);
  }

  private static @Nullable Object cell(ColumnType type, Block block, int index) {
    if (block instanceof Block.Words words) {
      return words.cells().get(index).isEmpty() ? null : words.cells().get(index);
    }
    double value = ((Block.Numbers) block).values()[index];
    if (Double.isNaN(value)) {
      return null;
    }
    if (type == ColumnType.DATE) {
      return Moment.format(value);
    }
    return value == Math.rint(value) && Math.abs(value) < EXACT_WHOLE_NUMBERS ? (Object) (long) value : (Object) value;
  }
}
