package dev.neurogrove.datasets;

import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.store.StoredBlocks;
import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.web.Page;
import dev.neurogrove.platform.web.PageQuery;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Pages of a data set's rows as they were read. A page is held column by column, and a row is formed as it is written. */
@Component
class Preview {

  private static final double EXACT_WHOLE_NUMBERS = 0x1p53;
  /** A page of longer texts than this has fewer rows. */
  private static final int MOST_TEXT_BYTES = 20 << 20;
  private static final int LONGEST_CELL_BYTES = 3001;

  @Schema(name = "DatasetRow")
  record Row(@Schema(description = "Counted from 0.") int row,
      @Schema(description = "By column name, as the predictions endpoint takes them: numbers, text, dates in ISO form, "
          + "and null where a cell is missing.") Map<String, @Nullable Object> cells) {}

  private final StoredBlocks blocks;
  private final MemoryBudget budget;

  Preview(StoredBlocks blocks, MemoryBudget budget) {
    this.blocks = blocks;
    this.budget = budget;
  }

  Page<Row> page(Dataset dataset, PageQuery query, int firstRow) {
    int from =
        Math.clamp(query.after(Integer::valueOf).map(last -> last + 1L).orElse((long) firstRow), 0, dataset.rows());
    int size = Math.min(query.limit() - 1, dataset.rows() - from);
    if (size == 0) {
      return new Page<>(List.of(), null);
    }
    long cells = (long) size * dataset.columns().size();
    long words = size * dataset.columns().stream().filter(column -> !column.type().holdsValues()).count();
    Reservation memory = budget.reserve(Double.BYTES * cells + Math.min(MOST_TEXT_BYTES, LONGEST_CELL_BYTES * words)
        + Math.min(StoredBlocks.FETCHED_BYTES, 100L * dataset.rows() * dataset.columns().size()), "This page of rows")
        .untilAnswered();
    List<ColumnWindow> columns = load(dataset, from, from + size);
    while (columns.isEmpty()) {
      size = Math.ceilDiv(size, 2);
      columns = load(dataset, from, from + size);
    }
    memory.resize(Math.min(memory.bytes(), columns.stream().mapToLong(ColumnWindow::bytes).sum()));
    // One row more, which is never formed, tells the query that another page follows.
    return new PageQuery(size, null).page(rows(dataset, columns, from, Math.min(size + 1, dataset.rows() - from)),
        Row::row);
  }

  /** Empty if the rows hold too much text. */
  private List<ColumnWindow> load(Dataset dataset, int from, int to) {
    int blockRows = Block.rows(dataset.columns().size());
    List<ColumnWindow> columns = new ArrayList<>();
    long textBytes = 0;
    for (StoredBlocks.Piece piece : blocks.pieces(dataset, IntStream.range(0, dataset.columns().size()).toArray(),
        from / blockRows, (to - 1) / blockRows)) {
      if (piece.column() == columns.size()) {
        if (!columns.isEmpty()) {
          columns.getLast().end();
        }
        columns.add(
            new ColumnWindow(dataset.columns().get(piece.column()).type().holdsValues(), from % blockRows, to - from));
      }
      textBytes += columns.getLast().add(piece);
      if (textBytes > MOST_TEXT_BYTES && to - from > 1) {
        return List.of();
      }
    }
    columns.getLast().end();
    return columns;
  }

  private static List<Row> rows(Dataset dataset, List<ColumnWindow> columns, int from, int count) {
    return new AbstractList<>() {
      @Override
      public Row get(int index) {
        Map<String, @Nullable Object> cells = LinkedHashMap.newLinkedHashMap(columns.size());
        for (int column = 0; column < columns.size(); column++) {
          ColumnProfile profile = dataset.columns().get(column);
          cells.put(profile.name(), cell(profile.type(), columns.get(column), index));
        }
        return new Row(from + index, cells);
      }

      @Override
      public int size() {
        return count;
      }
    };
  }

  private static @Nullable Object cell(ColumnType type, ColumnWindow column, int index) {
    if (!type.holdsValues()) {
      String word = column.word(index);
      return word.isEmpty() ? null : word;
    }
    double value = column.value(index);
    if (Double.isNaN(value)) {
      return null;
    }
    if (type == ColumnType.DATE) {
      return Moment.format(value);
    }
    return value == Math.rint(value) && Math.abs(value) < EXACT_WHOLE_NUMBERS ? (Object) (long) value : (Object) value;
  }
}
