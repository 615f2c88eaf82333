package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.platform.web.ApiException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A problem's columns: its data set's rows, and after them those of any test data set. */
record ProblemData(Catalog catalog, Dataset dataset, @Nullable Dataset test) {

  int rows() {
    return dataset.rows() + (test == null ? 0 : test.rows());
  }

  /** Only these may steer a choice. */
  int[] ownRows() {
    return IntStream.range(0, dataset.rows()).toArray();
  }

  /** The row as the data set that holds it counts it. */
  int rowInItsDataset(int row) {
    return row < dataset.rows() ? row : row - dataset.rows();
  }

  IntStream indexes() {
    return IntStream.range(0, dataset.columns().size());
  }

  ColumnProfile profile(int index) {
    return dataset.columns().get(index);
  }

  String name(int index) {
    return profile(index).name();
  }

  List<String> names(List<Integer> indexes) {
    return indexes.stream().map(this::name).toList();
  }

  /** Whether the column holds so many categories that one input for each would be too many. */
  boolean hasManyCategories(int index) {
    ColumnProfile profile = profile(index);
    return profile.type() == ColumnType.CATEGORY && Objects.requireNonNull(profile.distinct()) > Unfit.CATEGORIES;
  }

  /** The data set's own rows alone. */
  Column ownColumn(int index) {
    return catalog.column(dataset, index);
  }

  /** Each is loaded only when it is asked for, so a table need not be in memory at once. */
  List<Column> ownColumns(List<Integer> indexes) {
    return new AbstractList<>() {
      @Override
      public Column get(int place) {
        return ownColumn(indexes.get(place));
      }

      @Override
      public int size() {
        return indexes.size();
      }
    };
  }

  Column column(int index) {
    return joined(index, ownColumn(index));
  }

  /** With each of its different values as a category. */
  Column classes(int index) {
    return joined(index, ownColumn(index).asCategories());
  }

  boolean testHas(int index) {
    return test == null || new Labels(test.columnNames()).indexOf(name(index)) >= 0;
  }

  /** Missing in the test rows if they have no such column. */
  private Column joined(int index, Column own) {
    if (test == null) {
      return own;
    }
    double[] values = Arrays.copyOf(own.toArray(), rows());
    Arrays.fill(values, own.rows(), values.length, Double.NaN);
    int other = new Labels(test.columnNames()).indexOf(name(index));
    if (other < 0 || test.columns().get(other).missing() == test.rows()) {
      return own.with(values);
    }
    Column more = catalog.column(test, other);
    if (!own.categorical()) {
      requireAlike(profile(index), test.columns().get(other));
      System.arraycopy(more.toArray(), 0, values, own.rows(), more.rows());
      return Column.numbers(values);
    }
    List<String> labels = new ArrayList<>(own.labels());
    Map<String, Integer> codes = new HashMap<>();
    CellRule rule = dataset.rule(index);
    IntStream.range(0, labels.size()).forEach(code -> codes.putIfAbsent(rule.key(labels.get(code)), code));
    for (int row = 0; row < more.rows(); row++) {
      double cell = more.get(row);
      if (!Double.isNaN(cell)) {
        String label = more.categorical() ? more.labels().get((int) cell) : Texts.plain(cell);
        values[own.rows() + row] = codes.computeIfAbsent(rule.key(label), _ -> {
          labels.add(label);
          return labels.size() - 1;
        });
      }
    }
    return Column.categories(values, labels);
  }

  private static void requireAlike(ColumnProfile own, ColumnProfile other) {
    String unit = own.numbers() == null ? null : own.numbers().unit();
    String otherUnit = other.numbers() == null ? null : other.numbers().unit();
    if (own.type() != other.type() || (unit != null && otherUnit != null && !unit.equalsIgnoreCase(otherUnit))) {
      throw ApiException.invalid("testDataset", "its column " + Texts.quote(other.name()) + " does not hold "
          + (own.type() == ColumnType.DATE ? "dates" : "numbers" + (unit == null ? "" : " in " + unit))
          + ", as that of the problem's data set does.");
    }
  }
}
