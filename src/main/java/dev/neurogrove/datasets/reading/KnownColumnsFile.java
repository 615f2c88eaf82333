package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.platform.web.ApiException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file of rows for a model. The model knows the columns, so even a single row leaves nothing to be guessed. */
public final class KnownColumnsFile implements Closeable {

  private final TableFile file;
  private final List<Line> sample;
  private final Layout layout;
  private final MissingMarkers missing;

  private KnownColumnsFile(TableFile file, List<String> knownNames, MissingMarkers missing) throws IOException {
    this.file = file;
    this.missing = missing;
    sample = file.sample();
    if (sample.isEmpty()) {
      throw ApiException.invalid("file", "is empty.");
    }
    Labels known = new Labels(knownNames);
    int header = -1;
    long mostNames = 0;
    for (int i = 0; i < Math.min(sample.size(), 50); i++) {
      List<String> cells = Layout.names(sample.get(i), file.format());
      long names = cells.stream().mapToInt(known::indexOf).filter(index -> index >= 0).distinct().count();
      boolean mostly = names * 2 > Math.min(sample.get(i).filled(), knownNames.size());
      // Columns may be named 0, 1, 2, and one may share its name with a category.
      if (names > mostNames && (mostly || !hasValues(sample.get(i)))) {
        header = i;
        mostNames = names;
      }
    }
    HeaderFinder finder = new HeaderFinder(file.format(), sample, missing);
    // Other names above numbers are still a header, so that the answer can say which columns are absent.
    layout = header >= 0 ? finder.below(header) : finder.find(finder.hasPlainHeader());
  }

  public static KnownColumnsFile open(Path path, List<String> knownNames, MissingMarkers missing) throws IOException {
    TableFile file = TableFile.open(path, ReadOptions.NONE);
    try {
      return new KnownColumnsFile(file, knownNames, missing);
    } catch (IOException | RuntimeException failure) {
      file.close();
      throw failure;
    }
  }

  private static boolean hasValues(Line line) {
    return IntStream.range(0, line.texts().size()).anyMatch(cell -> ColumnKinds.isValue(line, cell));
  }

  /** The columns' names, made unique as an upload's are; null if the file has no header. */
  public @Nullable List<String> names() {
    return layout.header() == null ? null : ColumnNames.unique(layout.names(), new ArrayList<>());
  }

  public int width() {
    return layout.width();
  }

  /** The width without the columns at the end that are empty in the first rows. */
  public int filledWidth() {
    return Layout.widest(sample);
  }

  /** Whether the first rows show a decimal comma in these cells; null if they show neither mark, or both. */
  public @Nullable Boolean decimalComma(int[] numberCells) {
    Convention evidence = new Convention();
    for (Line line : sample) {
      for (int cell : numberCells) {
        Numeral number = line.number() < layout.firstDataLine() ? null : Numeral.of(line.text(cell));
        if (number != null) {
          evidence.add(line.number(), "", number.comma(), number.point());
        }
      }
    }
    return evidence.proven();
  }

  /** Whether a point in a number such as 1.234 can only be a decimal mark. */
  public boolean pointIsUsual() {
    return file.format().separatedBy(',') || file.format().separator() == null;
  }

  /**
   * Hands on each row, as its cells and its line number, and returns warnings.
   *
   * @param categories the model's, which tell a last row such as "Average, 3" from a closing total
   */
  public List<String> read(int maxRows, Labels categories, ObjLongConsumer<Cells> rows) throws IOException {
    List<String> warnings = new ArrayList<>();
    long[] next = {1 + sample.stream().mapToLong(Line::number).filter(line -> line < layout.firstDataLine()).max()
        .orElse(0)};
    Predicate<String> isCell = word -> categories.indexOf(word) >= 0 || missing.amongWords(word);
    Rows read = Rows.read(file, layout, maxRows, isCell, line -> {
      if (line.number() > next[0] && warnings.isEmpty()) {
        warnings.add("No row starts in line " + next[0] + ", so it has no prediction. To predict for a row with no "
            + "values, write NA in a cell.");
      }
      next[0] = line.number() + 1;
      rows.accept(line, line.number());
      return true;
    });
    warnings.addAll(read.warnings());
    return warnings;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
