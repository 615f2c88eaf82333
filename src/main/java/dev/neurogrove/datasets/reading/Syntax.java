package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Texts;
import org.jspecify.annotations.Nullable;

/** How one column writes its values. Where a convention is null, only cells that do not depend on it are read. */
sealed interface Syntax {

  /** NaN if the cell is no value of this column. */
  double parse(Line line, int cell);

  record Numbers(@Nullable Boolean decimalComma, boolean pointIsUsual, String unit) implements Syntax {

    @Override
    public double parse(Line line, int cell) {
      boolean comma = decimalComma != null && decimalComma;
      if (unit.isEmpty()) {
        char mark = comma ? ',' : decimalComma != null || pointIsUsual ? '.' : ReadOptions.NO_SEPARATOR;
        double plain = line.plainNumber(cell, mark);
        if (!Double.isNaN(plain)) {
          return plain;
        }
      }
      String text = Texts.clean(line.text(cell));
      Numeral number = Numeral.of(text);
      if (number == null || !number.fits(unit)) {
        return Double.NaN;
      }
      boolean settled =
          decimalComma != null || number.point() == number.comma() || (pointIsUsual && !text.contains(","));
      return settled ? number.value(comma) : Double.NaN;
    }
  }

  record Dates(@Nullable Boolean dayFirst) implements Syntax {

    @Override
    public double parse(Line line, int cell) {
      Moment date = Moment.of(Texts.clean(line.text(cell)));
      if (date == null || (dayFirst == null && date.dayFirst() != date.monthFirst())) {
        return Double.NaN;
      }
      return date.value(dayFirst == null || dayFirst);
    }
  }
}
