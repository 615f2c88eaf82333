package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.TableFile;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.Labels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the rows in a file for a model. The model knows the columns, so even a single row leaves nothing to guess. */
public final class KnownColumns {

  private static final int LINES_SEARCHED = 50;

  private final TableFile file;
  private final ReadOptions options;
  private final List<Line> sample;
  private final Layout layout;

  public KnownColumns(TableFile file, ReadOptions options, List<String> knownNames) throws IOException {
    this.file = file;
    this.options = options;
    sample = file.sample(options.skipLines());
    if (!file.declared().isEmpty()) {
      layout = Layout.find(file, options);
      return;
    }
    HeaderFinder finder = new HeaderFinder(file.format(), sample, options);
    int header = Boolean.FALSE.equals(options.header()) ? -1 : lineWithMostOf(knownNames);
    // Other names above numbers are still a header, so that the answer can say which columns are absent.
    layout = header >= 0
        ? finder.below(header)
        : finder.find(Objects.requireNonNullElseGet(options.header(), finder::hasPlainHeader));
  }

  /** -1 if no line names the columns. */
  private int lineWithMostOf(List<String> knownNames) {
    Labels known = new Labels(knownNames);
    int header = -1;
    long mostNames = 0;
    for (int i = 0; i < Math.min(sample.size(), LINES_SEARCHED); i++) {
      Line line = sample.get(i);
      List<String> cells = Header.names(line, file.format());
      if (i > 0 && !hasValues(line) && Header.completes(sample.get(i - 1), line, cells)) {
        cells = Header.joined(sample.get(i - 1), cells);
      }
      long names = cells.stream().mapToInt(known::indexOf).filter(index -> index >= 0).distinct().count();
      // Columns may be named 0, 1, 2, and one may share its name with a category.
      if (names > mostNames && (names * 2 > Math.min(line.filled(), knownNames.size()) || !hasValues(line))) {
        header = i;
        mostNames = names;
      }
    }
    return header;
  }

  private static boolean hasValues(Line line) {
    return IntStream.range(0, line.texts().size()).anyMatch(index -> line.cell(index).isValue());
  }

  public Layout layout() {
    return layout;
  }

  public List<Line> firstRows() {
    return sample.stream().filter(line -> line.number() >= layout.firstDataLine()).toList();
  }

  /** The width without the columns at the end that are empty in the first rows. */
  public int filledWidth() {
    return Header.widest(sample);
  }

  /**
   * Hands on each row, and returns warnings. A row of empty cells is handed on too, or the predictions after it would
   * be joined to the wrong rows.
   *
   * @param isCell whether a word is known to be a cell, which tells a last row such as "Average, 3" from a total
   */
  public List<String> read(int maxRows, Predicate<String> isCell, Consumer<Line> visitor) throws IOException {
    EmptyRows rows = new EmptyRows(maxRows, visitor);
    List<String> warnings = new ArrayList<>(new Rows(file, layout, options, maxRows, isCell).read(line -> {
      rows.handOn(line);
      return true;
    }, rows::takeEmpty).warnings());
    if (rows.count == 0) {
      throw UnreadableFile.faulty("has no rows.");
    } else if (rows.firstBlank > 0) {
      warnings.add("The blank line " + rows.firstBlank + " is no row, so it has no prediction.");
    }
    return warnings;
  }

  /** A blank line shows no cells. It is a row only between others, and where an empty row would look no different. */
  private final class EmptyRows {

    private final int limit;
    private final Consumer<Line> visitor;
    private final Line empty = new Line();
    private long count;
    private long blanks;
    private long firstBlank;

    EmptyRows(int limit, Consumer<Line> visitor) {
      this.limit = limit;
      this.visitor = visitor;
    }

    void takeEmpty(Line line) {
      if (line.size() > 1 || line.isQuoted(0) || !file.declared().isEmpty()) {
        handOn(line);
      } else if (count > 0 || layout.header() != null) {
        blanks++;
      }
    }

    void handOn(Line line) {
      if (layout.width() == 1 || file.format().separator() == null) {
        for (; blanks > 0; blanks--) {
          count(empty.begin(line.number() - blanks));
        }
      }
      firstBlank = firstBlank == 0 && blanks > 0 ? line.number() - blanks : firstBlank;
      blanks = 0;
      count(line);
    }

    private void count(Line line) {
      UnreadableFile.refuseTooLong(++count, limit);
      visitor.accept(line);
    }
  }
}
