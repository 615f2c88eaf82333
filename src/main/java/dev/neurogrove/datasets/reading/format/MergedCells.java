package dev.neurogrove.datasets.reading.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.neurogrove.datasets.reading.format.SheetRows.SheetCell;
import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives each cell of a merged range the value that a sheet stores only in the first. It serves one pass. */
final class MergedCells {

  private static final int MOST_RANGES = 200_000;
  private static final Pattern RANGE = Pattern.compile("([A-Z]{1,3})(\\d{1,7}):([A-Z]{1,3})(\\d{1,7})");

  record Range(int firstRow, int lastRow, int firstColumn, int lastColumn) {}

  private record Open(Range range, SheetCell value) {}

  private final List<Range> ranges;
  /** By their first column. */
  private final NavigableMap<Integer, Open> open = new TreeMap<>();
  private int nextRange;

  MergedCells(List<Range> ranges) {
    this.ranges = ranges;
  }

  /** From the top down. A sheet lists them below its rows, so finding them takes a pass of its own. */
  static List<Range> find(Slice sheet) throws IOException {
    List<Range> ranges = new ArrayList<>();
    if (!mentionsMerges(sheet)) {
      return ranges;
    }
    try (Xml xml = new Xml(sheet)) {
      while (xml.next()) {
        Matcher range = xml.is("mergeCell") ? RANGE.matcher(xml.attribute("ref")) : null;
        if (range != null && range.matches()) {
          ranges.add(new Range(Integer.parseInt(range.group(2)), Integer.parseInt(range.group(4)),
              SheetRows.columnOf(range.group(1)), Math.min(Limits.COLUMNS - 1, SheetRows.columnOf(range.group(3)))));
        }
        if (ranges.size() > MOST_RANGES) {
          throw UnreadableFile.tooLarge("The sheet has more than " + Texts.count(MOST_RANGES, "merged cell") + ".");
        }
      }
    }
    ranges.sort(Comparator.comparingInt(Range::firstRow));
    return ranges;
  }

  /** Many times as quick as parsing, which most sheets can then do without. */
  private static boolean mentionsMerges(Slice sheet) throws IOException {
    int piece = 1 << 16;
    for (long from = 0; from < sheet.length(); from += piece - "mergeCell".length()) {
      if (new String(sheet.part(from, piece).first(piece), ISO_8859_1)
          .contains("mergeCell")) {
        return true;
      }
    }
    return false;
  }

  /** The cells of a row, with those that merged ones cover. Rows come in order. */
  List<SheetCell> spread(int row, List<SheetCell> stored) {
    open.values().removeIf(each -> each.range.lastRow < row);
    if (open.isEmpty() && (nextRange == ranges.size() || ranges.get(nextRange).firstRow > row)) {
      return stored;
    }
    Map<Integer, SheetCell> cells = new TreeMap<>();
    stored.forEach(cell -> cells.put(cell.column(), cell));
    for (; nextRange < ranges.size() && ranges.get(nextRange).firstRow <= row; nextRange++) {
      Range range = ranges.get(nextRange);
      SheetCell value = cells.get(range.firstColumn);
      if (value != null && range.firstRow == row) {
        open.put(range.firstColumn, new Open(range, value));
      }
    }
    // Merged cells alone are a title or a note, unless several stand side by side as the names of groups do.
    boolean alone = stored.stream().allMatch(cell -> open.containsKey(cell.column()))
        && (stored.isEmpty() || open.size() == 1);
    if (alone) {
      return stored;
    }
    for (Open each : open.values()) {
      for (int column = each.range.firstColumn; column <= each.range.lastColumn; column++) {
        cells.put(column, new SheetCell(column, each.value.text(), each.value.stored(), SheetRows.Formula.NONE));
      }
    }
    return List.copyOf(cells.values());
  }

  /** Whether a cell of the latest row is merged with the one above. */
  boolean reachesUp(int row) {
    return !open.isEmpty() && open.values().stream().anyMatch(each -> each.range.firstRow < row);
  }
}
