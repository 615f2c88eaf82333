package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the table lies in a file.
 *
 * @param names one for each column; empty where the file gives none
 * @param leastSize the fewest cells that a row may have; the columns beyond are empty and have no name
 * @param above the lines above the first row, other than the header
 * @param startsWithValue whether the first column holds numbers or dates, so that a word there marks a footer
 * @param headerMayBeRow whether a line such as 0,1 that equals the header is a row, and not the header again
 * @param totalLine the line of a closing total that has no label, or {@link #NO_TOTAL}
 */
record Layout(@Nullable Line header, List<String> names, int leastSize, long firstDataLine, List<Line> above,
    boolean startsWithValue, boolean headerMayBeRow, long totalLine) {

  static final long NO_TOTAL = Long.MAX_VALUE;

  /** The table that starts at an index into the sample. */
  static Layout of(TableFile.Format format, List<Line> sample, @Nullable Line header, int firstRow,
      boolean startsWithValue) {
    if (firstRow >= sample.size()) {
      throw ApiException.invalid("file", header == null ? "has no rows." : "has a header, but no rows.");
    }
    List<Line> rows = sample.subList(firstRow, sample.size());
    List<String> written = header == null ? List.of() : names(header, format);
    // R's write.table gives each row a quoted name, and their column none.
    if (header != null && format.separatedBy(ReadOptions.WHITESPACE) && header.isQuoted(0)
        && rows.stream().allMatch(row -> row.isQuoted(0) && row.size() == header.size() + 1)) {
      written.addFirst("");
    }
    int filled = Math.max(header == null ? 0 : header.filledWidth(), widest(rows));
    int width;
    int leastSize;
    if (format.separator() == null) {
      width = filled;
      leastSize = 0;
    } else {
      width = header == null ? usualWidth(rows) : written.size() + header.size() - header.filledWidth();
      leastSize = Math.min(width, Math.max(written.size(), usualWidth(rows)));
    }
    refuseTooWide(
        header != null && header.filledWidth() > Limits.COLUMNS ? header.filledWidth() : Math.min(width, filled));
    List<String> names = IntStream.range(0, Math.min(width, Limits.COLUMNS))
        .mapToObj(column -> column < written.size() ? written.get(column) : "").toList();
    return new Layout(header, names, leastSize, rows.getFirst().number(),
        sample.subList(0, firstRow).stream().filter(line -> !line.equals(header)).toList(), startsWithValue,
        header != null && header.filled() == header.filledWidth() && isAllDigits(header)
            && rows.stream().anyMatch(row -> isAllDigits(row) && !row.sameCells(header)),
        NO_TOTAL);
  }

  private static boolean isAllDigits(Line line) {
    return line.texts().stream().allMatch(text -> text.chars().allMatch(Character::isDigit));
  }

  Layout withTotalIn(long line) {
    return new Layout(header, names, leastSize, firstDataLine, above, startsWithValue, headerMayBeRow, line);
  }

  boolean repeatsHeader(Line line) {
    return header != null && !headerMayBeRow && line.sameCells(header);
  }

  /** A header's names, without the "#" that numpy and gnuplot put before them. */
  static List<String> names(Line header, TableFile.Format format) {
    List<String> names = header.texts().stream().map(Texts::clean).collect(Collectors.toList());
    if (names.getFirst().equals("#") && format.separatedBy(ReadOptions.WHITESPACE)) {
      names.removeFirst();
    } else if (names.getFirst().matches("# (?!of ).+")) {
      names.set(0, names.getFirst().substring(2));
    }
    return names;
  }

  /** The most frequent number of cells. Lines with one cell, such as titles, count only where most are so. */
  static int usualWidth(List<Line> lines) {
    Map<Integer, Double> votes = new LinkedHashMap<>();
    lines.forEach(line -> votes.merge(line.size(), line.size() > 1 ? 1 : 0.3, Double::sum));
    return votes.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey).orElse(0);
  }

  static int widest(List<Line> lines) {
    return lines.stream().mapToInt(Line::filledWidth).max().orElse(0);
  }

  static void refuseTooWide(int columns) {
    if (columns > Limits.COLUMNS) {
      throw ApiException.tooLarge("The file has " + Texts.count(columns, "column") + "; the limit is "
          + Texts.count(Limits.COLUMNS, "column") + ".");
    }
  }

  int width() {
    return names.size();
  }

  /** A row may lack the separator that ends the others, but then must reach the last column. */
  boolean fits(Line line) {
    return line.filledWidth() <= width() && (line.size() >= leastSize
        || (line.size() == leastSize - 1 && line.filledWidth() == line.size() && header != null
            && header.filledWidth() == line.size()));
  }

  /** Such as "column 3 ('mass')". */
  String describe(int column) {
    return "column " + (column + 1)
        + (column < width() && !names.get(column).isEmpty() ? " (" + Texts.quote(names.get(column)) + ")" : "");
  }
}
