package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.reading.values.BadCell;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.Cells;
import dev.neurogrove.datasets.reading.values.ValueReader;
import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.CellRule.DecimalMark;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects one column of a prediction request, reading its cells by the rule that the training file's were read by. */
abstract sealed class CellReader {

  final String name;
  final ValueReader reader;
  private final Cell view = new Cell();
  private double[] values = new double[16];
  private int size;
  private int missing;

  CellReader(String name, ValueReader reader) {
    this.name = name;
    this.reader = reader;
  }

  /** NaN for a missing cell. */
  abstract double read(Cell cell) throws BadCell;

  /** The text that stands for JSON's true or false in this column. */
  String spell(boolean truth) {
    return truth ? "1" : "0";
  }

  /** Takes a value of JSON. */
  final void add(@Nullable Object cell) throws BadCell {
    keep(read(switch (cell) {
      case null -> view.show("", Cell.Origin.BARE);
      case String text -> view.show(text, Cell.Origin.QUOTED);
      case Boolean truth -> view.show(spell(truth), Cell.Origin.BARE);
      case Number number -> view.show(Texts.digits(number), Cell.Origin.NUMBER);
      default -> throw new BadCell(cell.toString(), "must be a number, a text or null.");
    }));
  }

  final void add(Cells line, int cell) throws BadCell {
    keep(read(line.show(cell, view)));
  }

  private void keep(double value) {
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

    /** See {@link ValueReader#ValueReader(CellRule, DecimalMark, boolean)}. */
    Numbers(String name, CellRule rule, @Nullable DecimalMark proven, boolean pointIsUsual) {
      super(name, new ValueReader(rule, proven, pointIsUsual));
    }

    @Override
    double read(Cell cell) throws BadCell {
      return reader.number(cell);
    }
  }

  static sealed class Categories extends CellReader {

    private static final List<String> YES = List.of("true", "yes", "y", "t", "1");
    private static final List<String> NO = List.of("false", "no", "n", "f", "0");

    private final CellRule rule;
    private final List<String> categories;
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> byKey = new HashMap<>();
    private int unseen;
    private String firstUnseen = "";

    Categories(String name, CellRule rule, List<String> categories) {
      super(name, new ValueReader(rule));
      this.rule = rule;
      this.categories = categories;
      for (int index = 0; index < categories.size(); index++) {
        exact.put(categories.get(index), index);
        byKey.putIfAbsent(rule.key(categories.get(index)), index);
      }
    }

    @Override
    String spell(boolean truth) {
      return (truth ? YES : NO).stream()
          .flatMap(word -> categories.stream().filter(category -> rule.key(category).equalsIgnoreCase(word)))
          .findFirst()
          .orElse(Boolean.toString(truth));
    }

    @Override
    double read(Cell cell) {
      String text = label(cell);
      if (text.isEmpty()) {
        return Double.NaN;
      }
      Integer index = exact.get(text);
      index = index != null ? index : byKey.get(rule.key(text));
      if (index == null && unseen++ == 0) {
        firstUnseen = text;
      }
      return index == null ? categories.size() : index;
    }

    /** Empty for a missing cell. */
    String label(Cell cell) {
      return reader.word(cell);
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

  /** Reads a target's cells as its training did, so that 1 is the class 1,0 and a lone point is missing. */
  static final class NumberedClasses extends Categories {

    private final ValueReader numbers;
    private final Map<Double, String> byValue;

    NumberedClasses(String name, CellRule rule, List<String> labels, @Nullable DecimalMark proven,
        boolean pointIsUsual) {
      super(name, rule, labels);
      numbers = new ValueReader(rule, proven, pointIsUsual);
      byValue = byValue(labels, rule);
    }

    /** Empty unless the labels are all different numbers. */
    static Map<Double, String> byValue(List<String> labels, CellRule rule) {
      ValueReader reader = new ValueReader(rule);
      Map<Double, String> byValue = new HashMap<>();
      try {
        for (String label : labels) {
          byValue.put(reader.number(new Cell().show(label, Cell.Origin.BARE)), label);
        }
      } catch (BadCell _) {
        return Map.of();
      }
      return byValue.size() == labels.size() && !byValue.containsKey(Double.NaN) ? byValue : Map.of();
    }

    @Override
    String label(Cell cell) {
      try {
        double number = numbers.number(cell);
        return Double.isNaN(number) ? "" : byValue.getOrDefault(number, cell.text());
      } catch (BadCell _) {
        return super.label(cell);
      }
    }
  }

  /** Takes any word, such as the name of a series that the model has not met. */
  static final class Words extends CellReader {

    private final CellRule rule;
    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> byKey = new HashMap<>();

    Words(String name, CellRule rule) {
      super(name, new ValueReader(rule));
      this.rule = rule;
    }

    @Override
    double read(Cell cell) {
      String text = cell.origin() == Cell.Origin.NUMBER ? cell.text().replaceFirst("\\.0$", "") : reader.word(cell);
      return text.isEmpty() ? Double.NaN : byKey.computeIfAbsent(rule.key(text), _ -> {
        labels.add(text);
        return labels.size() - 1;
      });
    }

    @Override
    Column take() {
      return Column.categories(super.take().toArray(), labels);
    }
  }

  /** Dates, or numbers that place a row in time. */
  static final class Times extends CellReader {

    private final boolean dates;

    /** @param dates whether the training file's were dates, so that no number can be taken as it stands */
    Times(String name, CellRule rule, boolean dates) {
      super(name, new ValueReader(rule));
      this.dates = dates;
    }

    @Override
    double read(Cell cell) throws BadCell {
      return dates ? reader.knownDate(cell) : reader.time(cell);
    }
  }
}
