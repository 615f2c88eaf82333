package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.platform.ApiException;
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

  private final TableFile.Format format;
  private final List<Line> sample;
  private final ColumnKinds kinds;
  private final int width;

  HeaderFinder(TableFile.Format format, List<Line> sample, MissingMarkers missing) {
    this.format = format;
    this.sample = sample;
    List<Line> lower = sample.subList(Math.min(sample.size() / 2, 50), sample.size());
    width = format.separator() == null
        ? Layout.widest(sample)
        : Layout.usualWidth(sample.size() > 20 ? lower : sample);
    Layout.refuseTooWide(Math.min(width, Layout.widest(sample)));
    kinds = new ColumnKinds(lower, Math.min(width, Limits.COLUMNS), missing);
  }

  /** @param hasHeader the user's word on it, if any */
  Layout find(@Nullable Boolean hasHeader) {
    int firstRow = first(0, i -> isRow(sample.get(i)));
    int top = Math.min(firstRow, first(0, i -> spansTable(sample.get(i)) && !sample.get(i).isComment()));
    top = top == sample.size() ? 0 : top;
    int header = Boolean.FALSE.equals(hasHeader) ? -1 : namesAbove(firstRow);
    if (header < 0 && top < sample.size() && (hasHeader == null ? isHeaderAfterAll(top) : hasHeader)) {
      header = top;
    }
    if (header >= 0) {
      return below(header);
    }
    // A line of numbers above the table is a short or sparse row, and no title.
    while (top > 0 && kinds.values(sample.get(top - 1)) > 0 && kinds.words(sample.get(top - 1)) == 0) {
      top--;
    }
    return Layout.of(format, sample, null, top, kinds.holdsValues(0));
  }

  /** The table under a header, past any row of units. */
  Layout below(int header) {
    return Layout.of(format, sample, sample.get(header), first(header + 1, i -> !isUnits(sample.get(i))),
        kinds.holdsValues(0));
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
        || (Layout.names(line, format).size() <= width && Layout.names(line, format).size() >= kinds.usedWidth());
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
      gap |= i > 0 && (line.number() > sample.get(i - 1).number() + 1 || sample.get(i - 1).isComment());
      long names = Layout.names(line, format).stream().filter(name -> !name.isEmpty()).distinct().count();
      if (spansTable(line) && kinds.words(line) > kinds.values(line)
          && (best < 0 || (!isUnits(line) && (names > bestNames || (names == bestNames && gap))))) {
        best = i;
        bestNames = names;
        gap = false;
      } else if (best >= 0 && names == bestNames && kinds.words(line) > 1 && kinds.values(line) == 0 && !isUnits(line)
          && !line.sameCells(sample.get(best))) {
        throw ApiException.invalid("skipLines", "both " + sample.get(best).describe() + " and " + line.describe()
            + " could be the header. Leave one out, as with skipLines=" + sample.get(best).number() + ".");
      }
    }
    return best >= 0 || firstRow == 0 || !isMiscountedHeader(sample.get(firstRow - 1)) ? best : firstRow - 1;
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

  /** Judges a first line that is not plainly a header: its names may be numbers, or the table may be all words. */
  private boolean isHeaderAfterAll(int top) {
    Line line = sample.get(top);
    List<Line> below = sample.subList(top + 1, sample.size());
    if (kinds.values(line) == 0) {
      return below.isEmpty() || namesCategories(line, below);
    }
    boolean numbering = kinds.isNumbering(line, below);
    if (numbering && (kinds.words(line) > 0 || line.isEmpty(0))) {
      return true;
    }
    if (numbering || (kinds.isScale(line) && hasOnlyNewWords(line, below))) {
      throw undecided(line, "its numbers count up as column names do");
    }
    for (int column = 0; column < width; column++) {
      if (kinds.isStrayWord(line, column)) {
        throw undecided(line, "column " + (column + 1) + " has a word above numbers, but other columns have numbers");
      }
    }
    return false;
  }

  /** Whether the line has words above columns of a few categories, and none of them is among those. */
  private boolean hasOnlyNewWords(Line line, List<Line> below) {
    int[] columns = IntStream.range(0, Math.min(width, Limits.COLUMNS))
        .filter(column -> !kinds.holdsValues(column) && !line.isEmpty(column))
        .filter(column -> below.stream().map(row -> row.text(column)).distinct().count() * 4 <= below.size()).toArray();
    return columns.length > 0 && IntStream.of(columns)
        .noneMatch(column -> below.stream().anyMatch(row -> row.text(column).equalsIgnoreCase(line.text(column))));
  }

  /** A category comes again further down its column, and a name does not. */
  private boolean namesCategories(Line line, List<Line> below) {
    int repeating = 0;
    int recurring = 0;
    for (int column = 0; column < Math.min(width, Limits.COLUMNS); column++) {
      int cell = column;
      List<String> cells = below.stream().map(row -> row.text(cell)).filter(text -> !text.isEmpty()).toList();
      if (!kinds.holdsValues(column)) {
        repeating += cells.stream().distinct().count() < cells.size() ? 1 : 0;
        recurring += cells.stream().anyMatch(line.text(cell)::equalsIgnoreCase) ? 1 : 0;
      }
    }
    if (recurring == 0 ? repeating == 0 && !line.isEmpty(0) : recurring * 2 < repeating) {
      throw undecided(line, "it holds words, and so do the lines below");
    }
    return recurring == 0;
  }

  private static ApiException undecided(Line line, String cause) {
    return ApiException.invalid("header", line.describe() + " could be a header or a row: " + cause
        + ". Set header=true or header=false.");
  }
}
