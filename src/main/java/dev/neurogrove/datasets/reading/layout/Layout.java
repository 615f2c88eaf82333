package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.TableFile;
import dev.neurogrove.datasets.table.Texts;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the table lies in a file.
 *
 * @param header the line that names the columns; null if there is none, or the format declares them
 * @param names one for each column; empty where the file gives none
 * @param leastSize the fewest cells that a row may have; the columns beyond are empty and have no name
 * @param above the lines above the first row, other than the header
 * @param startsWithValue whether the first column holds numbers or dates, so that a word there marks a footer
 * @param headerMayBeRow whether a line such as 0,1 that equals the header is a row, and not the header again
 * @param rowNames whether each row begins with its name, for which the header has no cell
  * @param warnings what was made of the header, where that is more than reading it
 * @param totalLine the line of a closing total that has no label, or {@link #NO_TOTAL}
 */
public record Layout(@Nullable Line header, List<String> names, int leastSize, long firstDataLine, List<Line> above,
    boolean startsWithValue, boolean headerMayBeRow, boolean rowNames, List<String> warnings, long totalLine) {

  public static final long NO_TOTAL = Long.MAX_VALUE;

  /** Refuses a file whose header cannot be told. */
  public static Layout find(TableFile file, ReadOptions options) throws IOException {
    if (!file.declared().isEmpty()) {
      List<String> names = file.declared().stream().map(column -> Texts.clean(column.name())).toList();
      return new Layout(null, names, names.size(), 1, List.of(), false, false, false, List.of(), NO_TOTAL);
    }
    return new HeaderFinder(file.format(), file.sample(options.skipLines()), options).find(options.header());
  }

  public Layout withTotalIn(long line) {
    return new Layout(header, names, leastSize, firstDataLine, above, startsWithValue, headerMayBeRow, rowNames,
        warnings,
        line);
  }

  public int width() {
    return names.size();
  }

  public boolean hasNames() {
    return names.stream().anyMatch(name -> !name.isEmpty());
  }

  /** The last line that stands above the rows, empty ones included. */
  long lastLineAbove() {
    return Stream.concat(above.stream(), Stream.ofNullable(header)).mapToLong(Line::number).max().orElse(0);
  }

  boolean repeatsHeader(Line line) {
    return header != null && !headerMayBeRow && line.sameCells(header);
  }

  /** A row may lack the separator that ends the others, but then must reach the last column. */
  boolean fits(Line line) {
    return line.filledWidth() <= width() && (line.size() >= leastSize
        || (line.size() == leastSize - 1 && line.filledWidth() == line.size() && header != null && !rowNames
            && header.filledWidth() == line.size()));
  }

  /** Such as "column 3 ('mass')". */
  public String describe(int column) {
    return "column " + (column + 1) + (names.get(column).isEmpty() ? "" : " (" + Texts.quote(names.get(column)) + ")");
  }

}
