package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.values.Cell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Tells rows from the totals and statistics among them. A label alone is enough below the last row. Between rows it
 * takes evidence, since "Colgate Total" is a product and "Average" a rating: numbers that are the sums of those above.
 */
final class Totals {

  private static final Set<String> SUMS = Set.of("total", "totals", "subtotal", "subtotals", "sub-total", "sub total",
      "grand total", "sum", "summe", "gesamt", "gesamtergebnis", "ergebnis", "zwischensumme", "totale", "totaal",
      "total général", "total general", "sous-total", "somme", "suma", "итого", "合計", "合计", "总计", "小计", "小計");
  private static final Set<String> MEANS =
      Set.of("mean", "avg", "average", "median", "mittelwert", "moyenne", "promedio", "grand average", "grand mean");
  /** These are also names and codes, so they count only beside a line of the others. */
  private static final Set<String> STATISTICS = Set.of("sd", "s.d", "std", "stdev", "stddev", "std dev", "std. dev",
      "st dev", "st. dev", "standard deviation", "se", "sem", "standard error", "var", "variance", "cv", "rsd", "min",
      "max", "minimum", "maximum", "range", "count", "n", "mode", "iqr", "q1", "q3", "skewness", "kurtosis",
      "std. deviation", "std. error", "overall", "all");
  private static final int LABEL_CELLS = 3;
  private static final int LONGEST_LABEL = 100;
  /** Summing takes a second look at each cell, so it stops in a large table that has shown no subtotal. */
  private static final int SUMMED_CELLS = 100_000;
  private static final int MOST_WORDS = 200;
  private static final int MOST_GROUPS = 32;

  enum Verdict {
    ROW,
    /** Wherever it stands. */
    TOTAL,
    /** If no row follows. */
    CLOSING,
    /** If no row follows, and a closing total stands beside it. */
    STATISTIC
  }

  /** The sums and counts of all rows above some line. */
  private record Sums(double[] sum, int[] count) {}

  private final int width;
  private final Predicate<String> isCell;
  private final Cell view = new Cell();
  private final Set<String> labelsOfRows = new HashSet<>();
  private final Sums all;
  /** Where a group may have begun: at the first row, and after the latest subtotals. */
  private final List<Sums> starts = new ArrayList<>();
  private List<String> lastWords = List.of();
  /** The first different words in the rows' first cells. */
  private final Set<String> words = new HashSet<>();
  private boolean closed;
  private long rows;
  private long lastTotalLine = -1;

  /** @param isCell whether a word is known to be a cell */
  Totals(int width, Predicate<String> isCell) {
    this.width = width;
    this.isCell = isCell;
    all = new Sums(new double[width], new int[width]);
    starts.add(snapshot());
  }

  Verdict judge(Line line) {
    boolean leads = true;
    for (int index = 0, filled = 0; index < width && filled < LABEL_CELLS; index++) {
      if (line.startsWithLetter(index)) {
        Verdict verdict = judge(line, line.text(index), leads, filled == 0);
        leads = false;
        closed |= verdict == Verdict.CLOSING;
        if (verdict == Verdict.TOTAL) {
          lastTotalLine = line.number();
          starts.add(snapshot());
          starts.subList(1, Math.max(1, starts.size() - MOST_GROUPS)).clear();
        }
        if (verdict != Verdict.ROW) {
          return verdict;
        }
      }
      filled += line.isEmpty(index) ? 0 : 1;
    }
    return Verdict.ROW;
  }

  /**
   * @param leads whether no word stands before it
   * @param first whether no cell does
   */
  private Verdict judge(Line line, String text, boolean leads, boolean first) {
    if (text.length() > LONGEST_LABEL) {
      return Verdict.ROW;
    }
    String label = label(text);
    boolean sum = SUMS.contains(label);
    boolean mean = MEANS.contains(label);
    if (!(sum || mean || STATISTICS.contains(label))) {
      if (label.indexOf(' ') > 0 && closesGroup(line, label) && !isCell.test(text)) {
        return Verdict.TOTAL;
      }
      // Below a closing total, any label that the rows' few words do not have is a statistic's.
      return closed && leads && words.size() * 2L <= Math.min(rows, MOST_WORDS) && !words.contains(text)
          && !isCell.test(text) && labelsOfRows.add(label) ? Verdict.STATISTIC : Verdict.ROW;
    }
    if (labelsOfRows.contains(label) || isCell.test(text) || !(leads || sum) || (label.equals("average") && !first)) {
      return Verdict.ROW;
    }
    boolean followsTotal = lastTotalLine + 1 == line.number();
    if (sum ? addsUp(line, false) : followsTotal || (mean && !label.equals("average") && addsUp(line, true))) {
      return Verdict.TOTAL;
    }
    // A word such as "Average" that comes again is a category.
    return !leads || !labelsOfRows.add(label) ? Verdict.ROW : sum || mean ? Verdict.CLOSING : Verdict.STATISTIC;
  }

  /** "Total (kg):" is "total". */
  private static String label(String text) {
    int end = text.endsWith(":") || text.endsWith(".") ? text.length() - 1 : text.length();
    int bracket = text.indexOf(" (");
    return text.substring(0, bracket > 0 ? bracket : end).toLowerCase(Locale.ROOT);
  }

  /** A label such as "north Total", "Total for north" or "north Average". */
  private boolean closesGroup(Line line, String label) {
    String first = label.substring(0, label.indexOf(' '));
    String last = label.substring(label.lastIndexOf(' ') + 1);
    boolean sum = SUMS.contains(first) || SUMS.contains(last);
    boolean mean = first.equals("mean") || last.equals("mean");
    if (!sum && !mean && !MEANS.contains(last) && !last.equals("count")) {
      return false;
    }
    boolean namesGroup = lastWords.stream().map(Totals::label)
        .anyMatch(group -> (isStatistic(last) && label.equals(group + " " + last))
            || (isStatistic(first) && label.equals(first + " " + group)));
    return sum ? addsUp(line, false) || (namesGroup && lastTotalLine >= 0) : namesGroup || (mean && addsUp(line, true));
  }

  private static boolean isStatistic(String word) {
    return SUMS.contains(word) || MEANS.contains(word) || word.equals("count");
  }

  private boolean isSumming() {
    return rows * width <= SUMMED_CELLS || lastTotalLine >= 0;
  }

  /** Whether at least half of the line's numbers are the sums, or the means, of a group of rows that ends here. */
  private boolean addsUp(Line line, boolean means) {
    return isSumming() && starts.stream().anyMatch(start -> {
      int hits = 0;
      int misses = 0;
      int addends = 0;
      for (int column = 0; column < width; column++) {
        double value = line.show(column, view).likeliestNumber();
        int count = all.count[column] - start.count[column];
        double expected = (all.sum[column] - start.sum[column]) / (means ? count : 1);
        double rounding = means && view.isPlain() && view.digits().decimals() > 0
            ? 0.51 * Math.pow(10, -view.digits().decimals())
            : 1e-3 * Math.abs(value);
        if (count > 0 && !Double.isNaN(value) && (value != 0 || expected != 0)) {
          boolean hit = Math.abs(value - expected) <= rounding;
          hits += hit ? 1 : 0;
          misses += hit ? 0 : 1;
          addends = Math.max(addends, count);
        }
      }
      return hits > 0 && (addends > 1 ? hits >= misses : misses == 0 && !means);
    });
  }

  /** Takes a line that proved to be a row. */
  void add(Line row) {
    rows++;
    closed = false;
    if (isSumming()) {
      for (int column = 0; column < width; column++) {
        double value = row.show(column, view).likeliestNumber();
        all.sum[column] += Double.isNaN(value) ? 0 : value;
        all.count[column] += Double.isNaN(value) ? 0 : 1;
      }
      lastWords = IntStream.range(0, LABEL_CELLS).filter(index -> !row.isEmpty(index)).mapToObj(row::text).toList();
      lastWords.stream().filter(word -> Character.isLetter(word.charAt(0)) && word.length() <= LONGEST_LABEL)
          .limit(MOST_WORDS - words.size()).forEach(words::add);
    }
  }

  private Sums snapshot() {
    return new Sums(all.sum.clone(), all.count.clone());
  }
}
