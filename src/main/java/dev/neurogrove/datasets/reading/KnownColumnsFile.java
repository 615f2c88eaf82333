package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.OpenFile;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.datasets.reading.layout.ColumnNames;
import dev.neurogrove.datasets.reading.layout.KnownColumns;
import dev.neurogrove.datasets.reading.profile.Convention;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.Cells;
import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.datasets.reading.values.Numeral;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import dev.neurogrove.datasets.table.Labels;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file of rows for a model, in any format that an upload takes. */
public final class KnownColumnsFile implements Closeable {

  private static final long FIRST_LINES_BYTES = 4 << 20;

  private final OpenFile file;
  private final ReadOptions options;
  private final KnownColumns columns;

  public KnownColumnsFile(SpooledFile spooled, ReadOptions options, List<String> knownNames) throws IOException {
    this.options = options;
    file = new OpenFile(spooled, options);
    try {
      columns = new KnownColumns(file.table(), options, knownNames);
    } catch (IOException | RuntimeException failure) {
      file.close();
      throw failure;
    }
  }

  /** The columns' names, made unique as an upload's are; null if the file has no header. */
  public @Nullable List<String> names() {
    return columns.layout().hasNames() ? ColumnNames.unique(columns.layout().names(), new ArrayList<>()) : null;
  }

  public int width() {
    return columns.layout().width();
  }

  /** The width without the columns at the end that are empty in the first rows. */
  public int filledWidth() {
    return columns.filledWidth();
  }

  /** The memory that reading takes. */
  public long workingBytes() {
    return file.table().workingBytes() + Math.min(FIRST_LINES_BYTES, 20 * file.textBytes());
  }

  /** The decimal mark that the first rows show in these cells; null if they show neither, or both. */
  public @Nullable DecimalMark decimal(int[] numberCells) {
    Convention<DecimalMark> evidence = Convention.ofDecimalMark();
    for (Line line : columns.firstRows()) {
      for (int index : numberCells) {
        Cell cell = line.cell(index);
        if (cell.value() instanceof Numeral number) {
          evidence.add(line.number(), cell, number.point(), number.comma());
        }
      }
    }
    return options.decimal() != null ? options.decimal() : evidence.proven();
  }

  /** Whether a point in a number such as 1.234 can only be a decimal mark. */
  public boolean pointIsUsual() {
    return file.table().format().separatedBy(',') || file.table().format().separator() == null;
  }

  /**
   * Hands on each row, as its cells and its line number, and returns warnings.
   *
   * @param categories the model's, which tell a last row such as "Average, 3" from a closing total
   */
  public List<String> read(int maxRows, Labels categories, MissingMarkers missing, ObjLongConsumer<Cells> rows)
      throws IOException {
    List<String> warnings = columns.read(maxRows, word -> categories.indexOf(word) >= 0 || missing.amongWords(word),
        line -> rows.accept(line, line.number()));
    return Stream.concat(file.table().warnings().stream(), warnings.stream()).toList();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
