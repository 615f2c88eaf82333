package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.ClockTime;
import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.reading.values.Numeral;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Which columns mostly hold values (numbers, dates or times), and how a single line compares with them. */
final class ColumnKinds {

  private static final int LINES_JUDGED = 40;
  private static final String BARE = "";

  private final MissingMarkers missing;
  private final int[] valueColumns;
  /** By column, the forms of value that it has. A date or "400nm" above bare numbers is a name, as a word is. */
  private final Map<Integer, Set<String>> forms = new HashMap<>();
  private final int[] used;

  ColumnKinds(List<Line> rows, int width, MissingMarkers missing) {
    this.missing = missing;
    List<Line> judged = rows.subList(0, Math.min(rows.size(), LINES_JUDGED));
    for (int column = 0; column < width; column++) {
      int index = column;
      List<Cell> cells = judged.stream().map(row -> row.cell(index)).filter(cell -> !isMissing(cell)).toList();
      List<String> found = cells.stream().filter(Cell::isValue).map(ColumnKinds::form).toList();
      // Codes such as 2B and 3A are no values.
      boolean codes = found.stream().distinct().count() > 2 && !found.contains(BARE);
      if (!found.isEmpty() && found.size() * 2 >= cells.size() && !codes) {
        forms.put(column, Set.copyOf(found));
      }
    }
    valueColumns = forms.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
    used = IntStream.range(0, width)
        .filter(column -> judged.stream().filter(row -> !row.isEmpty(column)).count() * 2 >= judged.size()).toArray();
  }

  private static String form(Cell value) {
    return switch (Objects.requireNonNull(value.value())) {
      case Numeral number -> Numeral.isCurrency(number.unit(true)) ? BARE : number.unit(true);
      case Moment _ -> "a date";
      case ClockTime _ -> "a time";
    };
  }

  private boolean isMissing(Cell cell) {
    return !cell.isValue() && !cell.text().equals("Na") && missing.amongValues(cell.text());
  }

  private boolean isValue(Line line, int column) {
    Cell cell = line.cell(column);
    return cell.isValue() && (form(cell).equals(BARE) || forms.getOrDefault(column, Set.of()).contains(form(cell)));
  }

  /** Whether the line has a word in this column of values. */
  boolean isStrayWord(Line line, int column) {
    return holdsValues(column) && !isValue(line, column) && !isMissing(line.cell(column));
  }

  boolean holdsValues(int column) {
    return forms.containsKey(column);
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
    return Arrays.stream(valueColumns).filter(column -> isStrayWord(line, column)).count();
  }

  /** The line's plain numbers in columns of values. */
  double[] numbers(Line line) {
    return Arrays.stream(valueColumns).mapToDouble(line::plainNumber).filter(number -> !Double.isNaN(number)).toArray();
  }
}
