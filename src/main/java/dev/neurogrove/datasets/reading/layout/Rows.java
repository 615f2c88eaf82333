package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.LineSet;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.TableFile;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.layout.Totals.Verdict;
import dev.neurogrove.datasets.table.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass over a table's rows. It refuses short and long ones, and skips comments, repeated headers, totals and notes. */
public final class Rows {

  private static final Pattern PHRASE = Pattern.compile("[^\\p{L}\\p{N}].*|.*:.*|.* .* .*", Pattern.DOTALL);
  private static final int LONGEST_FOOTER = 30;

  /** @param verdict null for a note */
  private record Held(Line line, @Nullable Verdict verdict) {}

  private final TableFile file;
  private final Layout layout;
  private final ReadOptions options;
  private final int limit;
  private final Predicate<String> isCell;
  private final boolean allAreRows;
  private final Totals totals;
  private final UnevenLines uneven;
  /** Lines that are a footer if no row follows them. */
  private final List<Held> held = new ArrayList<>();
  private final LeftOut above = new LeftOut();
  private final LeftOut between = new LeftOut();
  private final LeftOut unevenSkipped = new LeftOut();
  private final LeftOut summaries = new LeftOut();
  private final LeftOut notes = new LeftOut();
  private Predicate<Line> visitor = _ -> true;
  private @Nullable String keptTotal;
  private long bytes;
  private long lastLine;
  private long firstRowLine;
  private long lastRowLine;
  private int count;
  private boolean stopped;

  public Rows(TableFile file, Layout layout, ReadOptions options) {
    this(file, layout, options, Limits.ROWS, _ -> false);
  }

  /** @param isCell whether a word is known to be a cell, so that a line that begins with it is no footer */
  Rows(TableFile file, Layout layout, ReadOptions options, int limit, Predicate<String> isCell) {
    this.file = file;
    this.layout = layout;
    this.options = options;
    this.limit = limit;
    this.isCell = isCell;
    allAreRows = !file.declared().isEmpty();
    totals = new Totals(layout.width(), isCell);
    uneven = new UnevenLines(layout);
    layout.above().stream().filter(line -> !options.keepLines().contains(line.number())).forEach(above::add);
  }

  /** Shows each row to the visitor, until it returns false. */
  public Rows read(Predicate<Line> rows) throws IOException {
    return read(rows, _ -> {});
  }

  /** The same, and shows the lines with no filled cell that come after the header, and are in no footer. */
  Rows read(Predicate<Line> rows, Consumer<Line> emptyLines) throws IOException {
    visitor = rows;
    long top = layout.lastLineAbove();
    file.read(line -> {
      boolean wanted = !options.skipLines().contains(line.number());
      if (wanted && line.filled() > 0) {
        take(line);
      } else if (wanted && line.number() > top && held.stream().allMatch(each -> each.verdict == Verdict.STATISTIC)) {
        release();
        emptyLines.accept(line);
      }
      return !stopped;
    });
    if (!stopped) {
      endFooter();
    }
    if (uneven.any()) {
      throw uneven.refusal(count, options);
    }
    return this;
  }

  private void take(Line line) {
    boolean afterGap = line.number() > lastLine + 1;
    lastLine = line.number();
    if (allAreRows || options.keepLines().contains(line.number())) {
      release();
      accept(line, Verdict.ROW);
    } else if (line.number() >= layout.firstDataLine()) {
      sort(line, afterGap || !held.isEmpty());
    }
  }

  private void sort(Line line, boolean setApart) {
    if ((line.isComment() && !layout.fits(line)) || layout.repeatsHeader(line)) {
      between.add(line);
      return;
    }
    boolean note = isNote(line, setApart);
    Verdict verdict = line.number() == layout.totalLine()
        ? Verdict.TOTAL
        : note || options.keepTotals() ? Verdict.ROW : totals.judge(line);
    // A line such as "3, Max, 23" begins as the rows do, and so begins no footer.
    boolean likeRow =
        verdict == Verdict.STATISTIC && held.isEmpty() && layout.startsWithValue() && line.cell(0).isValue();
    if (verdict == Verdict.TOTAL) {
      summaries.add(line);
    } else if ((note || verdict != Verdict.ROW) && !likeRow && count > 0 && held.size() < LONGEST_FOOTER) {
      held.add(new Held(line.copy(), note ? null : verdict));
    } else {
      release();
      accept(line, verdict);
    }
  }

  /** A lone cell is a note, unless it could be a row whose other cells are missing or cut off. */
  private boolean isNote(Line line, boolean setApart) {
    return line.filled() == 1 && layout.width() > 1 && !line.isEmpty(0) && !line.cell(0).isValue()
        && !isCell.test(line.text(0))
        && (setApart || layout.startsWithValue() || PHRASE.matcher(line.text(0)).matches());
  }

  private void release() {
    if (!held.isEmpty()) {
      held.forEach(each -> accept(each.line, Objects.requireNonNullElse(each.verdict, Verdict.ROW)));
      held.clear();
    }
  }

  /** A last row such as "Max, 23" is a statistic only beside a total, or where its column holds no words. */
  private void endFooter() {
    boolean summary = layout.startsWithValue() || held.stream().anyMatch(each -> each.verdict == Verdict.CLOSING)
        || held.stream().map(each -> each.line.text(0).toLowerCase(Locale.ROOT).replace("imum", "")).toList()
            .containsAll(List.of("min", "max"));
    for (Held each : held) {
      if (each.verdict == null) {
        notes.add(each.line);
      } else if (summary) {
        summaries.add(each.line);
      } else {
        accept(each.line, each.verdict);
      }
    }
  }

  private void accept(Line line, Verdict verdict) {
    boolean filled = options.unevenRows() == ReadOptions.UnevenRows.FILL && line.filledWidth() <= layout.width();
    if (!layout.fits(line) && !filled) {
      Consumer<Line> odd = options.unevenRows() == ReadOptions.UnevenRows.SKIP ? unevenSkipped::add : uneven::add;
      odd.accept(line);
      return;
    }
    UnreadableFile.refuseTooLong(++count, limit);
    bytes += line.leastBytes();
    UnreadableFile.refuseUnpacked(bytes);
    firstRowLine = count == 1 ? line.number() : firstRowLine;
    lastRowLine = line.number();
    if (verdict == Verdict.CLOSING && keptTotal == null && !line.text(0).equalsIgnoreCase("average")) {
      keptTotal =
          "Kept " + line.describe() + " as a row, since rows follow it and it is not the sum of those above. If it "
              + "is a total, set " + options.adviceToSkip(new LineSet().add(line.number(), line.number())) + ".";
    }
    if (!allAreRows && !options.keepTotals()) {
      totals.add(line);
    }
    // After an uneven line the pass goes on only to count its like.
    stopped = stopped || (!uneven.any() && !visitor.test(line));
  }

  public int count() {
    return count;
  }

  public long firstRowLine() {
    return firstRowLine;
  }

  public long lastRowLine() {
    return lastRowLine;
  }

  /** Whether the visitor ended the pass. */
  public boolean stopped() {
    return stopped;
  }

  /** All that were left out, other than totals and empty lines. */
  public LineSet skippedLines() {
    return new LineSet().addAll(options.skipLines()).addAll(above.lines()).addAll(between.lines())
        .addAll(unevenSkipped.lines()).addAll(notes.lines());
  }

  public LineSet totalLines() {
    return summaries.lines();
  }

  public List<String> warnings() {
    return Stream.of(above.warning("above the rows", ""), between.warning("of comments or repeated headers", ""),
        unevenSkipped.warning("with too few or too many cells", ""),
        summaries.warning("of totals or statistics", " To keep such lines as rows, set keepTotals=true."),
        notes.warning("below the rows", ""), Stream.ofNullable(keptTotal)).flatMap(Function.identity()).toList();
  }
}
