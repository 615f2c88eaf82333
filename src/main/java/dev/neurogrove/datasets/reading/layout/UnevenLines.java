package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.LineSet;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.Texts;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lines with too few or too many cells. Which cell is absent or extra cannot be told, so no column is blamed. */
final class UnevenLines {

  private static final int MOST_LISTED = 20;

  private final Layout layout;
  private final LeftOut all = new LeftOut();
  private @Nullable Line first;
  private long likeFirst;
  private long shorter;

  UnevenLines(Layout layout) {
    this.layout = layout;
  }

  void add(Line line) {
    first = first != null ? first : line.copy();
    likeFirst += line.size() == first.size() ? 1 : 0;
    shorter += line.filledWidth() > layout.width() ? 0 : 1;
    all.add(line);
  }

  boolean any() {
    return first != null;
  }

  /** @param rows the number of lines that fit */
  UnreadableFile refusal(long rows, ReadOptions options) {
    Line line = Objects.requireNonNull(first);
    Line header = layout.header();
    String fault = "line " + line.number() + " has " + Texts.count(line.size(), "cell") + ", but "
        + (header == null ? "the other rows have " : "the header in line " + header.number() + " has ") + layout.width()
        + ": " + Texts.quote(String.join(", ", line.texts())) + ". In all, " + Texts.count(all.count(), "line") + " of "
        + String.format(Locale.ROOT, "%,d", all.count() + rows) + (all.count() == 1 ? " is " : " are ")
        + (shorter == all.count() ? "short. " : shorter == 0 ? "long. " : "short or long. ");
    String fill = "If it is the last cells that are absent, unevenRows=fill takes them as missing. ";
    if (header != null && likeFirst > rows && line.size() == layout.width() + 1) {
      return new UnreadableFile("rowNames", fault + "Set rowNames=true if each row begins with its name, or "
          + "rowNames=false if it is the last column that the header does not name.");
    }
    if (header != null && rows == 0 && likeFirst == all.count()) {
      return new UnreadableFile("skipLines",
          fault + (shorter > 0 ? fill : "") + "Mend the header, or leave it out with "
              + options.adviceToSkip(new LineSet().add(header.number(), header.number())) + ".");
    }
    boolean few = all.count() <= MOST_LISTED;
    return new UnreadableFile(few ? "skipLines" : "unevenRows", fault
        + (shorter == all.count() ? fill : "A cell that holds the separator needs quotes. ") + "To leave "
        + (all.count() == 1 ? "it" : "them") + " out, set "
        + (few ? options.adviceToSkip(all.lines()) : "unevenRows=skip")
        + ".");
  }
}
