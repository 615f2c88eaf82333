package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One pass over a table's rows. It refuses short and long ones, and skips comments, repeated headers and a footer. */
final class Rows {

  private static final Pattern TOTAL = Pattern.compile(
      "(grand |sub)?totals?:?|(sum|summe|gesamt|average|avg|mean):?", Pattern.CASE_INSENSITIVE);
  private static final Pattern PHRASE = Pattern.compile("[^\\p{L}\\p{N}].*|.*:.*|.* .* .*", Pattern.DOTALL);
  private static final int LONGEST_FOOTER = 30;
  private static final int LINES_NAMED = 3;

  private final Layout layout;
  private final int limit;
  private final Predicate<String> isCell;
  private final Predicate<Line> visitor;
  /** Lines that are a footer if no row follows them. */
  private final List<Line> held = new ArrayList<>();
  private final List<Line> firstSkipped = new ArrayList<>();
  private final Set<String> totalWords = new HashSet<>();
  private long skipped;
  private long lastLine;
  private long lastRowLine;
  private int count;
  private boolean stopped;

  private Rows(Layout layout, int limit, Predicate<String> isCell, Predicate<Line> visitor) {
    this.layout = layout;
    this.limit = limit;
    this.isCell = isCell;
    this.visitor = visitor;
  }

  /** Shows each row to the visitor, until it returns false. */
  static Rows read(TableFile file, Layout layout, int limit, Predicate<Line> visitor) throws IOException {
    return read(file, layout, limit, _ -> false, visitor);
  }

  /** The same, with words that are known to be cells: a line that begins with one is no footer. */
  static Rows read(TableFile file, Layout layout, int limit, Predicate<String> isCell, Predicate<Line> visitor)
      throws IOException {
    Rows rows = new Rows(layout, limit, isCell, visitor);
    file.read(rows::take);
    return rows;
  }

  int count() {
    return count;
  }

  long lastRowLine() {
    return lastRowLine;
  }

  boolean stopped() {
    return stopped;
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    report(warnings, layout.above(), layout.above().size(), "above the rows");
    report(warnings, firstSkipped, skipped, "of comments or repeated headers");
    report(warnings, held, held.size(), "below the rows");
    return warnings;
  }

  private static void report(List<String> warnings, List<Line> first, long all, String where) {
    if (all > 0) {
      warnings.add("Skipped " + Texts.count(all, "line") + " " + where + ": " + first.stream().limit(LINES_NAMED)
          .map(Line::describe).collect(Collectors.joining(", ", "", all > LINES_NAMED ? ", ..." : ".")));
    }
  }

  private boolean take(Line line) {
    boolean afterGap = line.number() > lastLine + 1;
    lastLine = line.number();
    if (line.number() < layout.firstDataLine()) {
      return true;
    }
    if ((line.isComment() && !layout.fits(line)) || layout.repeatsHeader(line)) {
      if (skipped++ < LINES_NAMED) {
        firstSkipped.add(line.copy());
      }
      return true;
    }
    if (line.number() >= layout.totalLine()
        || (mayBeFooter(line, afterGap || !held.isEmpty()) && count > 0 && held.size() < LONGEST_FOOTER)) {
      held.add(line.copy());
      return true;
    }
    for (Line row : held) {
      accept(row);
    }
    held.clear();
    accept(line);
    return !stopped;
  }

  private boolean mayBeFooter(Line line, boolean setApart) {
    if (Character.isDigit(line.initial()) && !setApart) {
      return false;
    }
    int first = 0;
    while (first < layout.width() && line.isEmpty(first)) {
      first++;
    }
    if (line.filled() > 1 || layout.width() == 1) {
      // A word such as "Average" that comes twice is a category.
      return Character.isLetter(line.initial()) && TOTAL.matcher(line.text(first)).matches()
          && !isCell.test(line.text(first)) && totalWords.add(Texts.fold(line.text(first)));
    }
    // A lone cell: a note, unless it could be a row whose other cells are missing or cut off.
    return first == 0 && !ColumnKinds.isValue(line, 0) && !isCell.test(line.text(0))
        && (setApart || layout.startsWithValue() || PHRASE.matcher(line.text(0)).matches());
  }

  private void accept(Line line) {
    if (!layout.fits(line)) {
      throw uneven(line);
    }
    if (++count > limit) {
      throw ApiException.tooLarge("The file has more than " + Texts.count(limit, "row") + ", which is the limit.");
    }
    lastRowLine = line.number();
    stopped = stopped || !visitor.test(line);
  }

  private ApiException uneven(Line line) {
    boolean isLong = line.filledWidth() > layout.width();
    String expected = layout.header() == null
        ? "the other rows have " + layout.width()
        : "the header in line " + layout.header().number() + " has " + layout.width();
    return ApiException.invalid("file", "line " + line.number() + " has " + Texts.count(line.size(), "cell") + ", but "
        + expected + ": " + (isLong
            ? layout.describe(layout.width()) + " is one too many. Put quotes around cells that hold the separator"
            : layout.describe(Math.min(line.size(), layout.width() - 1)) + " is absent. Mend the line")
        + ", or leave the line out with skipLines=" + line.number() + ".");
  }
}
