package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.reading.Cells;
import dev.neurogrove.datasets.reading.MissingMarkers;
import dev.neurogrove.datasets.reading.Moment;
import dev.neurogrove.datasets.reading.Numeral;
import dev.neurogrove.datasets.reading.ReadOptions;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Texts;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects one column of a prediction request, reading its cells as the training file's were read. */
abstract sealed class CellReader {

  final String name;
  final MissingMarkers markers;
  private double[] values = new double[16];
  private int size;
  private int missing;

  /** A cell that cannot be read; the caller knows its row. */
  static final class BadCell extends Exception {

    private static final long serialVersionUID = 1;

    BadCell(Object cell, String fault) {
      super(Texts.quote(cell.toString()) + " " + fault, null, false, false);
    }
  }

  CellReader(String name, MissingMarkers markers) {
    this.name = name;
    this.markers = markers;
  }

  /** NaN for a missing cell. */
  abstract double read(Object cell) throws BadCell;

  void add(@Nullable Object cell) throws BadCell {
    if (cell != null && !(cell instanceof String || cell instanceof Number || cell instanceof Boolean)) {
      throw new BadCell(cell, "must be a number, a text or null.");
    }
    keep(cell == null ? Double.NaN : read(cell));
  }

  void add(Cells line, int cell) throws BadCell {
    add(line.text(cell));
  }

  final void keep(double value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
    missing += Double.isNaN(value) ? 1 : 0;
  }

  /** The cells that were added since the last call. */
  Column take() {
    Column column = Column.numbers(Arrays.copyOf(values, size));
    size = 0;
    return column;
  }

  Optional<String> warning() {
    return missing == 0
        ? Optional.empty()
        : Optional.of("Column " + Texts.quote(name) + " is missing in " + Texts.count(missing, "row") + ".");
  }

  static final class Numbers extends CellReader {

    private static final char NO_MARK = ReadOptions.NO_SEPARATOR;

    private final String unit;
    private final @Nullable Boolean provenComma;
    private final boolean trainedOnComma;
    private final boolean pointIsUsual;
    /** The mark that is a decimal one in any number, if there is one. */
    private final char sureMark;

    /** @param provenComma what the request's other numbers show of its decimal mark */
    Numbers(String name, MissingMarkers markers, String unit, @Nullable Boolean provenComma, boolean trainedOnComma,
        boolean pointIsUsual) {
      super(name, markers);
      this.unit = unit;
      this.provenComma = provenComma;
      this.trainedOnComma = trainedOnComma;
      this.pointIsUsual = pointIsUsual;
      sureMark = provenComma != null ? provenComma ? ',' : '.' : !trainedOnComma || pointIsUsual ? '.' : NO_MARK;
    }

    /** Nearly all cells are plain numbers, which need no String. */
    @Override
    void add(Cells line, int cell) throws BadCell {
      double plain = line.plainNumber(cell, sureMark);
      if (Double.isNaN(plain)) {
        super.add(line, cell);
      } else {
        keep(markers.matches(plain) ? Double.NaN : plain);
      }
    }

    @Override
    double read(Object cell) throws BadCell {
      double value = switch (cell) {
        case Number number -> number.doubleValue() + 0.0;
        case Boolean truth -> truth ? 1 : 0;
        default -> parse(Texts.clean(cell.toString()));
      };
      if (Math.abs(value) > Numeral.LARGEST) {
        throw new BadCell(cell, "is too large.");
      }
      return markers.matches(value) ? Double.NaN : value;
    }

    private double parse(String text) throws BadCell {
      Numeral number = Numeral.of(text);
      if (number == null) {
        if (markers.amongValues(text)) {
          return Double.NaN;
        }
        throw new BadCell(text, "is not a number.");
      }
      if (number.contradicts(unit)) {
        throw new BadCell(text, "is in " + number.unit() + ", but the training file's numbers "
            + (unit.isEmpty() ? "named no unit" : "were in " + unit) + ". Write it as they were written.");
      }
      if (!number.ambiguous()) {
        return number.likeliest();
      }
      if (provenComma != null) {
        return number.value(provenComma);
      }
      boolean dotted = text.contains(".");
      if (dotted && trainedOnComma && !pointIsUsual) {
        throw new BadCell(text, "could have a decimal point or, as in the training file, a thousands mark. Write "
            + "decimals with a comma and leave thousands marks out, or send a JSON number.");
      }
      return number.value(!dotted && trainedOnComma);
    }
  }

  static final class Categories extends CellReader {

    private static final List<String> YES = List.of("true", "yes", "y", "t", "1");
    private static final List<String> NO = List.of("false", "no", "n", "f", "0");

    private final List<String> categories;
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> byKey = new HashMap<>();
    private int unseen;
    private String firstUnseen = "";

    Categories(String name, MissingMarkers markers, List<String> categories) {
      super(name, markers);
      this.categories = categories;
      for (int index = 0; index < categories.size(); index++) {
        exact.put(categories.get(index), index);
        byKey.putIfAbsent(CategoryKey.of(categories.get(index)), index);
      }
    }

    private int indexOf(String text) {
      Integer index = exact.get(text);
      return index != null ? index : byKey.getOrDefault(CategoryKey.of(text), -1);
    }

    /** JSON spells "yes" as true, and Java a large number with an exponent. */
    @Override
    double read(Object cell) {
      String text = cell instanceof Double number && Double.isFinite(number)
          ? BigDecimal.valueOf(number).toPlainString()
          : Texts.clean(cell.toString());
      if (markers.amongWords(text)) {
        return Double.NaN;
      }
      int index = cell instanceof Boolean truth
          ? (truth ? YES : NO).stream().mapToInt(this::indexOf).filter(found -> found >= 0).findFirst().orElse(-1)
          : indexOf(text);
      if (index < 0 && unseen++ == 0) {
        firstUnseen = text;
      }
      return index < 0 ? categories.size() : index;
    }

    /** An unseen category is one label more, which no input knows. */
    @Override
    Column take() {
      List<String> withUnseen = new ArrayList<>(categories);
      withUnseen.add("");
      return Column.categories(super.take().toArray(), withUnseen);
    }

    @Override
    Optional<String> warning() {
      return unseen == 0
          ? super.warning()
          : Optional.of("Column " + Texts.quote(name) + " has a category that no training row had in "
              + Texts.count(unseen, "row") + ", such as " + Texts.quote(firstUnseen) + ". It counts as missing.");
    }
  }

  /** Takes any word, such as the name of a series that the model has not met. */
  static final class Words extends CellReader {

    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> byKey = new HashMap<>();

    Words(String name, MissingMarkers markers) {
      super(name, markers);
    }

    @Override
    double read(Object cell) {
      String text = cell instanceof Double number ? Texts.plain(number) : Texts.clean(cell.toString());
      return text.isEmpty() ? Double.NaN : byKey.computeIfAbsent(Texts.fold(text), _ -> {
        labels.add(text);
        return labels.size() - 1;
      });
    }

    @Override
    Column take() {
      return Column.categories(super.take().toArray(), labels);
    }
  }

  static final class Times extends CellReader {

    private final @Nullable Boolean dayFirst;

    Times(String name, MissingMarkers markers, @Nullable Boolean dayFirst) {
      super(name, markers);
      this.dayFirst = dayFirst;
    }

    @Override
    double read(Object cell) throws BadCell {
      String text = Texts.clean(cell.toString());
      Moment date = Moment.of(text);
      Numeral number = Numeral.of(text);
      if (date == null && number != null) {
        return number.likeliest();
      }
      if (date == null && markers.amongValues(text)) {
        return Double.NaN;
      }
      if (date == null) {
        throw new BadCell(cell, "is not a time.");
      }
      double value = date.value(dayFirst != null ? dayFirst : Double.isNaN(date.monthFirst()));
      if (Double.isNaN(value) || (dayFirst == null && date.ambiguous())) {
        throw new BadCell(cell, "is not written as the training file's dates were. Write it as 2024-12-31.");
      }
      return value;
    }
  }
}
