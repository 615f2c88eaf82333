package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.values.Moment;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges a first line that is not plainly a header: its names may be numbers, or the table may be all words. */
record FirstLine(Line line, List<Line> below, ColumnKinds kinds, int width) {

  /** Fewer rows do not show how a column is written. */
  private static final int TELLING_ROWS = 6;

  boolean isHeader() {
    if (kinds.values(line) == 0) {
      return below.isEmpty() || namesCategories();
    }
    int counted = countedFromZero();
    if (counted > 0 && showsDefaultNames(counted)) {
      return true;
    }
    boolean numbering = isNumbering();
    if (numbering && (kinds.words(line) > 0 || line.isEmpty(0))) {
      return true;
    }
    if (numbering || (isScale() && (hasOnlyNewWords() || standsAboveFractions()))
        || (counted == width && width > 1 && below.stream().noneMatch(line::sameCells))) {
      throw undecided("its numbers count up as column names do");
    }
    if (liesApart()) {
      throw undecided("its numbers lie far from those below, as wavelengths that name columns do");
    }
    for (int column = 0; column < width; column++) {
      if (kinds.isStrayWord(line, column)) {
        throw undecided("column " + (column + 1) + " has a word above numbers, but other columns have numbers");
      }
    }
    return false;
  }

  /** Whether its numbers run as names do, and those below do not: 0, 1, 2, years, or a scale of wavelengths. */
  private boolean isNumbering() {
    double[] numbers = kinds.numbers(line);
    if (numbers.length < 2 || !isRising(numbers)) {
      return false;
    }
    boolean consecutive = IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == numbers[0] + i);
    if (consecutive && Moment.isYear(numbers[0])) {
      return below.isEmpty() || !Arrays.stream(kinds.numbers(below.getFirst())).allMatch(Moment::isYear);
    }
    boolean counting = consecutive && (numbers[0] == 0 || numbers[0] == 1) && numbers.length >= 3 + numbers[0];
    return (counting || numbers.length >= 10)
        && below.stream().map(kinds::numbers).filter(FirstLine::isRising).count() * 2 <= below.size();
  }

  /** Whether its numbers could be the names of a short scale, such as 400, 450 and 500. */
  private boolean isScale() {
    double[] numbers = kinds.numbers(line);
    return numbers.length >= 3 && isRising(numbers) && Arrays.stream(numbers).allMatch(n -> n == Math.rint(n));
  }

  private boolean standsAboveFractions() {
    return below.size() >= TELLING_ROWS
        && below.stream().map(kinds::numbers).flatMapToDouble(Arrays::stream).filter(n -> n == Math.rint(n)).count()
            * 10 < below.size()
                * (long) kinds.numbers(line).length;
  }

  private static boolean isRising(double[] numbers) {
    return IntStream.range(1, numbers.length).allMatch(i -> numbers[i] > numbers[i - 1]);
  }

  /** Whether its numbers all differ, as names do, and most lie further from their column than that is wide. */
  private boolean liesApart() {
    double[] numbers = kinds.numbers(line);
    if (below.size() < TELLING_ROWS || Arrays.stream(numbers).distinct().count() < Math.max(2, numbers.length)) {
      return false;
    }
    return 2 * columns(column -> {
      DoubleSummaryStatistics others = below.stream().mapToDouble(row -> row.plainNumber(column))
          .filter(number -> !Double.isNaN(number)).summaryStatistics();
      double range = others.getMax() - others.getMin();
      return range > 0 && Math.abs(line.plainNumber(column) - others.getAverage()) > 2 * range;
    }).length > numbers.length;
  }

  /** How many cells read 0, 1, 2 as pandas names columns, after any index's empty name and before nothing but words. */
  private int countedFromZero() {
    int start = line.isEmpty(0) ? 1 : 0;
    int end = start;
    while (line.text(end).equals(Integer.toString(end - start))) {
      end++;
    }
    return IntStream.range(end, width).anyMatch(cell -> line.isEmpty(cell) || line.cell(cell).isValue())
        ? 0
        : end - start;
  }

  /** Whether the rows below rule out that the line's 0, 1, 2 are cells like theirs. */
  private boolean showsDefaultNames(int counted) {
    if (line.isEmpty(0)) {
      return below.stream().noneMatch(row -> row.isEmpty(0)) && (counted > 1 || width == 2);
    }
    if (counted < width) {
      return counted > 1 && (kinds.words(line) > 0 || hasOnlyNewWords());
    }
    int[] unlike = columns(column -> cells(column).noneMatch(text -> text.matches("-?\\d+")));
    // A curve may well start at (0, 1) and go on in fractions.
    boolean curve = IntStream.range(1, below.size())
        .allMatch(row -> below.get(row).plainNumber(0) > below.get(row - 1).plainNumber(0));
    return below.size() >= TELLING_ROWS
        && ((unlike.length > 1 && !curve) || IntStream.of(unlike).anyMatch(column -> !kinds.holdsValues(column)));
  }

  /** Whether the line has words above columns of a few categories, and none of them is among those. */
  boolean hasOnlyNewWords() {
    int[] columns = columns(column -> !kinds.holdsValues(column) && !line.isEmpty(column)
        && cells(column).distinct().count() * 4 <= below.size());
    return columns.length > 0 && IntStream.of(columns).noneMatch(this::recurs);
  }

  /** Whether none of the line's cells comes again, although other cells do. */
  boolean standsAlone() {
    return columns(this::recurs).length == 0 && columns(this::repeats).length > 0;
  }

  /** A category comes again further down its column, and a name does not. */
  private boolean namesCategories() {
    int repeating = columns(column -> !kinds.holdsValues(column) && repeats(column)).length;
    int recurring = columns(column -> !kinds.holdsValues(column) && recurs(column)).length;
    if (recurring == 0 ? repeating == 0 && !line.isEmpty(0) : recurring * 2 < repeating) {
      throw undecided("it holds words, and so do the lines below");
    }
    return recurring == 0;
  }

  private int[] columns(IntPredicate test) {
    return IntStream.range(0, width).filter(test).toArray();
  }

  private Stream<String> cells(int column) {
    return below.stream().map(row -> row.text(column)).filter(text -> !text.isEmpty());
  }

  private boolean recurs(int column) {
    return cells(column).anyMatch(line.text(column)::equalsIgnoreCase);
  }

  private boolean repeats(int column) {
    return cells(column).distinct().count() < cells(column).count();
  }

  private UnreadableFile undecided(String cause) {
    return new UnreadableFile("header", line.describe() + " could be a header or a row: " + cause
        + ". Set header=true or header=false.");
  }
}
