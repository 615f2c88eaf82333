package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.LineSet;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.TableFile;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.datasets.table.Limits;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the header below any titles. A header has words where the rows below it have numbers or dates. */
final class HeaderFinder {

  private static final Pattern UNIT = Pattern.compile("|[(\\[].*[)\\]]|[-=: ]+|units?|[%°\\p{Sc}].{0,2}|.{1,4}/.{1,4}"
      + "|[kcmµn]?(m[²³23]?|g|l|s|v|a|wh?|pa|hz|j|n)|hpa|k|h|min|sec|days?|years?|pp[mb]|lbs?|in|ft|usd|eur|deg ?[cf]?",
      Pattern.CASE_INSENSITIVE);
  private static final int MOST_TITLES = 10;

  private final TableFile.Format format;
  private final ReadOptions options;
  private final List<Line> sample;
  private final ColumnKinds kinds;
  private final int width;

  HeaderFinder(TableFile.Format format, List<Line> sample, ReadOptions options) {
    if (sample.isEmpty()) {
      throw UnreadableFile.faulty("is empty.");
    }
    this.options = options;
    this.format = format;
    this.sample = sample;
    List<Line> lower = sample.subList(Math.min(sample.size() / 2, 50), sample.size());
    width = format.separator() == null
        ? Header.widest(sample)
        : TableFile.usualWidth(sample.size() > 20 ? lower : sample);
    UnreadableFile.refuseTooWide(Math.min(width, Header.widest(sample)));
    kinds = new ColumnKinds(lower, Math.min(width, Limits.COLUMNS), new MissingMarkers(options.missing()));
  }

  /** Takes the user's word on whether there is a header, if there is one. */
  Layout find(@Nullable Boolean hasHeader) {
    int firstRow = first(0, i -> isRow(sample.get(i)));
    int top = Math.min(firstRow, first(0, i -> spansTable(sample.get(i)) && !sample.get(i).isComment()));
    top = top == sample.size() ? 0 : top;
    int header = Boolean.FALSE.equals(hasHeader) ? -1 : namesAbove(firstRow);
    if (header < 0 && top < sample.size() && (hasHeader == null ? lineAt(top).isHeader() : hasHeader)) {
      header = kinds.holdsAnyValues() ? top : belowTitles(top, hasHeader == null);
    }
    if (header >= 0) {
      return below(header);
    }
    // A line of numbers above the table is a short or sparse row, and no title.
    while (top > 0 && kinds.values(sample.get(top - 1)) > 0 && kinds.words(sample.get(top - 1)) == 0) {
      top--;
    }
    return layout(-1, top);
  }

  /** The table under a header, past any row of units. */
  Layout below(int header) {
    int last = first(header + 1, i -> !sample.get(i).isMergedUp()) - 1;
    return layout(last, first(last + 1, i -> !isUnits(sample.get(i))));
  }

  private Layout layout(int header, int firstRow) {
    return new Header(format, sample.subList(0, firstRow), sample.subList(firstRow, sample.size()), header)
        .layout(options.rowNames(), kinds.holdsValues(0));
  }

  boolean hasPlainHeader() {
    return namesAbove(first(0, i -> isRow(sample.get(i)))) >= 0;
  }

  private int first(int from, IntPredicate test) {
    return IntStream.range(from, sample.size()).filter(test).findFirst().orElse(sample.size());
  }

  private boolean isRow(Line line) {
    return fits(line) && line.filled() >= Math.min(kinds.usedColumns(), 3) && kinds.values(line) > kinds.words(line);
  }

  private boolean fits(Line line) {
    return format.separator() == null || line.size() == width
        || (Header.names(line, format).size() <= width && Header.names(line, format).size() >= kinds.usedWidth());
  }

  /** One filled cell is a title, unless it is all that the table has or follows the empty name of an index. */
  private boolean spansTable(Line line) {
    return fits(line) && line.filled() * 2 >= kinds.usedColumns()
        && (line.filled() > 1 || kinds.usedColumns() <= 1 || (width == 2 && line.isEmpty(0)));
  }

  /** Of several lines of words, the one with most different names; among equals, the first after an empty line. */
  private int namesAbove(int firstRow) {
    int best = -1;
    long bestNames = 0;
    boolean gap = false;
    for (int i = 0; i < firstRow; i++) {
      Line line = sample.get(i);
      gap |= followsGap(i);
      long names = Header.names(line, format).stream().filter(name -> !name.isEmpty()).distinct().count();
      if (spansTable(line) && kinds.words(line) > kinds.values(line) && (best < 0 || (!isUnits(line)
          && (names > bestNames || (names == bestNames && gap) || (best == i - 1 && needsLineAbove(i)))))) {
        best = i;
        bestNames = names;
        gap = false;
      } else if (best >= 0 && names == bestNames && kinds.words(line) > 1 && kinds.values(line) == 0 && !isUnits(line)
          && !line.sameCells(sample.get(best))) {
        throw new UnreadableFile("skipLines", "both " + sample.get(best).describe() + " and " + line.describe()
            + " could be the header. Leave one out, as with " + adviceToSkip(best, best) + ".");
      }
    }
    return best >= 0 || firstRow == 0 || !isMiscountedHeader(sample.get(firstRow - 1)) ? best : firstRow - 1;
  }

  private boolean needsLineAbove(int index) {
    return Header.completes(sample.get(index - 1), sample.get(index), Header.names(sample.get(index), format));
  }

  private String adviceToSkip(int first, int last) {
    return options.adviceToSkip(new LineSet().add(sample.get(first).number(), sample.get(last).number()));
  }

  /** Names that nearly match the columns are a header with a fault, which the first row will then show. */
  private boolean isMiscountedHeader(Line line) {
    return !fits(line) && line.filled() > 1 && Math.abs(line.size() - width) <= Math.max(1, width / 4)
        && !line.isComment() && kinds.values(line) == 0 && kinds.words(line) > 0;
  }

  private boolean isUnits(Line line) {
    List<String> cells = line.texts();
    // Single letters alone may as well be categories.
    return kinds.values(line) == 0 && (kinds.words(line) > 0 || (kinds.holdsValues(0) && line.isEmpty(0)))
        && cells.stream().allMatch(text -> UNIT.matcher(text).matches())
        && !cells.stream().allMatch(text -> text.matches("\\p{L}?"));
  }

  private FirstLine lineAt(int index) {
    return new FirstLine(sample.get(index), sample.subList(index + 1, sample.size()), kinds,
        Math.min(width, Limits.COLUMNS));
  }

  /**
   * Among words alone, a title of several cells looks like a header. The header is then the last of the lines whose
   * words do not come again, if an empty line or its greater width sets it apart from those above.
   */
  private int belowTitles(int top, boolean mayRefuse) {
    int last = first(top + 1, i -> i > top + MOST_TITLES || !lineAt(i).standsAlone()) - 1;
    int header = top;
    for (int i = top + 1; i <= last; i++) {
      boolean apart = followsGap(i) || sample.get(i).filledWidth() > Header.widest(sample.subList(top, i));
      boolean names = spansTable(sample.get(i)) && lineAt(i).hasOnlyNewWords();
      if (apart && names) {
        header = i;
      } else if (i == last && header == top && mayRefuse && (apart || names)) {
        throw new UnreadableFile("header", "both " + sample.get(top).describe() + " and " + sample.get(i).describe()
            + " could be the header. Set header=true for the first, or " + adviceToSkip(0, i - 1) + " for the second.");
      }
    }
    return header;
  }

  private boolean followsGap(int index) {
    return index > 0
        && (sample.get(index).number() > sample.get(index - 1).number() + 1 || sample.get(index - 1).isComment());
  }
}
