package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Texts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Notices numbers that lie well outside the training rows', where a network's answer is a guess. */
final class RangeWatch {
  /** In widths of the training range. Fresh rows pass its ends a little as a matter of course. */
  private static final double MARGIN = 0.5;
  private static final MathContext DIGITS = new MathContext(6);

  private final Map<String, Outliers> byColumn = new LinkedHashMap<>();

  private record Outliers(Input.Numeric input, double first, long predictions) {}

  /** Takes a block's values of one input. */
  void check(String name, Input.Numeric input, ColumnView values) {
    Double min = input.min();
    Double max = input.max();
    // A model of format 1 has no range, and only knows where its coding stops.
    double reach = min == null || max == null ? Input.Numeric.LIMIT / input.factor() : (0.5 + MARGIN) * (max - min);
    double middle = min == null || max == null ? input.center() : (min + max) / 2;
    for (int row = 0; row < values.size(); row++) {
      double value = values.get(row);
      if (Math.abs(value - middle) > reach && input.factor() != 0) {
        Outliers known = byColumn.getOrDefault(name, new Outliers(input, value, 0));
        // The lags of a series read the same cells, which count once.
        if (known.input().key().equals(input.key())) {
          byColumn.put(name, new Outliers(input, known.first(), known.predictions() + 1));
        }
      }
    }
  }

  List<String> warnings() {
    return byColumn.entrySet().stream().map(entry -> warning(entry.getKey(), entry.getValue())).toList();
  }

  private static String warning(String name, Outliers outliers) {
    Double min = outliers.input().min();
    Double max = outliers.input().max();
    return "Column " + Texts.quote(name) + " lies well outside the training rows' range"
        + (min == null || max == null ? "" : ", " + rounded(min) + " to " + rounded(max) + ",") + " in "
        + Texts.count(outliers.predictions(), "row") + ", such as " + rounded(outliers.first())
        + ". The model has seen nothing like it.";
  }

  private static String rounded(double value) {
    double rounded = BigDecimal.valueOf(value).round(DIGITS).doubleValue();
    return rounded == 0 || Math.abs(Math.log10(Math.abs(rounded))) < 12
        ? Texts.plain(rounded)
        : Double.toString(rounded);
  }
}
