package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.TableFile;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the layout of a table whose first row is known.
 *
 * @param top the first lines of the file, down to the first row
 * @param rows the sample's lines from the first row on
 * @param index the place among the top lines of the one that names the columns; -1 for none
 */
record Header(TableFile.Format format, List<Line> top, List<Line> rows, int index) {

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

  static int widest(List<Line> lines) {
    return lines.stream().mapToInt(Line::filledWidth).max().orElse(0);
  }

  /** Takes the user's word on names of rows, if there is one. */
  Layout layout(@Nullable Boolean rowNames, boolean startsWithValue) {
    if (rows.isEmpty()) {
      throw UnreadableFile.faulty(index < 0 ? "has no rows." : "has a header, but no rows.");
    }
    int rowWidth = format.separator() == null ? widest(rows) : TableFile.usualWidth(rows);
    if (index < 0) {
      UnreadableFile.refuseTooWide(Math.min(rowWidth, widest(rows)));
      return new Layout(null, padded(List.of(), rowWidth), format.separator() == null ? 0 : rowWidth,
          rows.getFirst().number(), top, startsWithValue, false, false, List.of(), Layout.NO_TOTAL);
    }
    Line header = top.get(index);
    List<String> names = names(header, format);
    int width = names.size() + header.size() - header.filledWidth();
    int first = index;
    for (; first > 0 && completes(top.get(first - 1), top.get(first), names); first--) {
      names = joined(top.get(first - 1), names);
    }
    boolean oneShort = format.separator() != null && rowWidth == width + 1 && widest(rows) >= rowWidth;
    boolean named = oneShort && (rowNames != null ? rowNames : rowsBeginWithNames());
    List<String> warnings = new ArrayList<>();
    if (first < index) {
      warnings
          .add("The columns' names were joined from lines " + top.get(first).number() + " to " + header.number() + ".");
    }
    if (named) {
      names.addFirst("");
    }
    if (named && rowNames == null) {
      warnings.add("The header has a cell fewer than the rows, so their first cells were taken as their names, as R "
          + "writes them. If it is the last column that has no name, set rowNames=false.");
    }
    width = format.separator() == null
        ? Math.max(names.size(), rowWidth)
        : Math.max(names.size(), named || (oneShort && rowNames != null) ? rowWidth : width);
    UnreadableFile.refuseTooWide(Math.max(header.filledWidth(), Math.min(width, widest(rows))));
    return new Layout(header, padded(names, width),
        format.separator() == null ? 0 : Math.min(width, Math.max(names.size(), rowWidth)), rows.getFirst().number(),
        Stream.concat(top.subList(0, first).stream(), top.subList(index + 1, top.size()).stream()).toList(),
        startsWithValue, mayBeRow(header), named, warnings, Layout.NO_TOTAL);
  }

  private static List<String> padded(List<String> names, int width) {
    return IntStream.range(0, Math.min(width, Limits.COLUMNS))
        .mapToObj(column -> column < names.size() ? names.get(column) : "").toList();
  }

  /** Whether a line of group names stands right above names that need it, since they repeat or have gaps. */
  static boolean completes(Line upper, Line lower, List<String> names) {
    if (upper.number() + 1 != lower.number() || upper.isComment() || (upper.filled() < 2 && !lower.isMergedUp())) {
      return false;
    }
    // Details such as "Exported:, 2024-05-01" stand above the empty name of an index too.
    boolean details = upper.text(0).endsWith(":") || (upper.filled() == 2 && upper.cell(1).isValue());
    return lower.isMergedUp() || (!details && lower.filled() > 1 && distinct(joined(upper, names)) > distinct(names));
  }

  private static long distinct(List<String> names) {
    return names.stream().filter(name -> !name.isEmpty()).distinct().count();
  }

  /** A group's name holds until the next one, since a CSV export leaves the rest of a merged cell empty. */
  static List<String> joined(Line upper, List<String> names) {
    List<String> joined = new ArrayList<>();
    String group = "";
    for (int column = 0; column < Math.min(Math.max(names.size(), upper.filledWidth()), Limits.COLUMNS); column++) {
      String own = Texts.clean(upper.text(column));
      String name = column < names.size() ? names.get(column) : "";
      String prefix = own.isEmpty() && !name.isEmpty() ? group : own;
      boolean alone = name.isEmpty() || name.equals(prefix) || (!own.isEmpty() && name.startsWith(own + " "));
      joined.add(name.isEmpty() ? prefix : alone || prefix.isEmpty() ? name : prefix + " " + name);
      group = alone ? "" : prefix;
    }
    return joined;
  }

  /** R's names differ from each other, and are words, or in quotes, or else count up. */
  private boolean rowsBeginWithNames() {
    return rows.stream().map(row -> row.text(0)).distinct().count() == rows.size()
        && (rows.stream().allMatch(row -> row.isQuoted(0) || !row.cell(0).isValue())
            || (rows.size() > 2 && IntStream.range(0, rows.size()).allMatch(i -> rows.get(i).plainNumber(0) == i + 1)));
  }

  private boolean mayBeRow(Line header) {
    return header.filled() == header.filledWidth() && isAllDigits(header)
        && rows.stream().anyMatch(row -> isAllDigits(row) && !row.sameCells(header));
  }

  private static boolean isAllDigits(Line line) {
    return line.texts().stream().allMatch(text -> text.chars().allMatch(Character::isDigit));
  }
}
