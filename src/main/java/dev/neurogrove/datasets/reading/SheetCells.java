package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** Spells a sheet's cells as a CSV would: numbers in full, dates in ISO form, formulas by their saved value. */
final class SheetCells {

  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*]|[\\\\_*].");
  private static final Pattern DATE_PARTS = Pattern.compile("[dy]|mmm", Pattern.CASE_INSENSITIVE);
  private static final int LAST_DAY = 2_958_465;

  private final long firstDay;
  private final Map<String, Boolean> dateFormats = new HashMap<>();
  private boolean calculated;

  SheetCells(boolean from1904) {
    firstDay = (from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30)).toEpochDay();
  }

  String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    boolean formula = cell.getType() == CellType.FORMULA;
    calculated |= formula && cell.getValue() != null;
    // A formula that gave "" looks the same as one that a script wrote and nothing has calculated.
    if (formula && !calculated && !cell.getFormula().contains("\"\"")) {
      throw ApiException.invalid("file", "the formula in cell " + cell.getAddress() + " has no saved value. Open the "
          + "workbook in a spreadsheet program and save it again.");
    }
    return switch (cell.getValue()) {
      case BigDecimal number -> number(number.doubleValue(), cell);
      case Boolean truth -> truth ? "TRUE" : "FALSE";
      case String text -> text;
      case null, default -> Objects.toString(cell.getRawValue(), "");
    };
  }

  private String number(double value, Cell cell) {
    if (value >= 0 && value <= LAST_DAY && isDate(cell)) {
      return Moment.format((firstDay + value) * Step.SECONDS_A_DAY);
    }
    String text = Texts.plain(value);
    // A fourth decimal keeps 1.234 from being taken for a number with a thousands mark.
    return text.length() > 4 && text.charAt(text.length() - 4) == '.' ? text + "0" : text;
  }

  private boolean isDate(Cell cell) {
    int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
    return (id >= 14 && id <= 17) || id == 22 || dateFormats.computeIfAbsent(
        Objects.toString(cell.getDataFormatString(), ""),
        format -> DATE_PARTS.matcher(LITERALS.matcher(format).replaceAll("")).find());
  }
}
