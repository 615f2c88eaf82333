package dev.neurogrove.datasets.reading;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Which columns mostly hold values (numbers or dates), and how a single line compares with them. */
final class ColumnKinds {

  private static final int LINES_JUDGED = 40;

  private final MissingMarkers missing;
  private final int[] valueColumns;
  private final int[] used;

  ColumnKinds(List<Line> rows, int width, MissingMarkers missing) {
    this.missing = missing;
    List<Line> judged = rows.subList(0, Math.min(rows.size(), LINES_JUDGED));
    valueColumns = IntStream.range(0, width).filter(column -> {
      long values = judged.stream().filter(row -> isValue(row, column)).count();
      return values > 0 && values >= judged.stream().filter(row -> isWord(row, column)).count();
    }).toArray();
    used = IntStream.range(0, width)
        .filter(column -> judged.stream().filter(row -> !row.isEmpty(column)).count() * 2 >= judged.size()).toArray();
  }

  static boolean isValue(Line line, int cell) {
    return !Double.isNaN(line.plainNumber(cell, '.')) || Numeral.of(line.text(cell)) != null
        || Moment.of(line.text(cell)) != null;
  }

  private boolean isWord(Line line, int cell) {
    String text = line.text(cell);
    return !isValue(line, cell) && (text.equals("Na") || !missing.amongValues(text));
  }

  boolean holdsValues(int column) {
    return Arrays.binarySearch(valueColumns, column) >= 0;
  }

  boolean holdsAnyValues() {
    return valueColumns.length > 0;
  }

  /** The number of columns that most rows fill. */
  int usedColumns() {
    return used.length;
  }

  int usedWidth() {
    return used.length == 0 ? 0 : used[used.length - 1] + 1;
  }

  long values(Line line) {
    return Arrays.stream(valueColumns).filter(column -> isValue(line, column)).count();
  }

  /** The line's words in columns of values. */
  long words(Line line) {
    return Arrays.stream(valueColumns).filter(column -> isWord(line, column)).count();
  }

  boolean isStrayWord(Line line, int column) {
    return holdsValues(column) && isWord(line, column);
  }

  /**
   * Whether the line's numbers run as names do, and those below do not: 0, 1, 2 from pandas, 1, 2, 3, 4, years, or a
   * long scale such as wavelengths.
   */
  boolean isNumbering(Line line, List<Line> below) {
    double[] numbers = numbers(line);
    if (numbers.length < 2 || !isRising(numbers)) {
      return false;
    }
    boolean consecutive = IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == numbers[0] + i);
    if (consecutive && isYear(numbers[0])) {
      return below.isEmpty() || !Arrays.stream(numbers(below.getFirst())).allMatch(ColumnKinds::isYear);
    }
    boolean counting = consecutive && (numbers[0] == 0 || numbers[0] == 1) && numbers.length >= 3 + numbers[0];
    return (counting || numbers.length >= 10)
        && below.stream().map(this::numbers).filter(ColumnKinds::isRising).count() * 2 <= below.size();
  }

  /** Whether the line's numbers could be the names of a short scale, such as 400, 450 and 500. */
  boolean isScale(Line line) {
    double[] numbers = numbers(line);
    return numbers.length >= 3 && isRising(numbers) && Arrays.stream(numbers).allMatch(n -> n == Math.rint(n));
  }

  static boolean isYear(double number) {
    return number >= 1800 && number <= 2100;
  }

  private static boolean isRising(double[] numbers) {
    return IntStream.range(1, numbers.length).allMatch(i -> numbers[i] > numbers[i - 1]);
  }

  private double[] numbers(Line line) {
    return Arrays.stream(valueColumns).mapToDouble(column -> line.plainNumber(column, '.'))
        .filter(number -> !Double.isNaN(number)).toArray();
  }
}
