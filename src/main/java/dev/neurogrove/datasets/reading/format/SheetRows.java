package dev.neurogrove.datasets.reading.format;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import java.util.ArrayList;
import java.util.List;

/** The rows that a sheet stores, one at a time, with each cell spelled as it looks. */
final class SheetRows implements AutoCloseable {

  private static final int LAST_ROW = 1 << 21;
  private static final int LAST_COLUMN = Integer.MAX_VALUE / 27;

  /** Whether a cell is a formula, and what the file has saved as its value. */
  enum Formula {
    NONE,
    UNCALCULATED,
    ZERO,
    CALCULATED
  }

  /** @param stored NaN unless it is a number */
  record SheetCell(int column, String text, double stored, Formula formula) {}

  private final Workbook book;
  private final Xml xml;
  private final List<SheetCell> cells = new ArrayList<>();
  private int number;
  private boolean hidden;

  SheetRows(Workbook book, Slice part) {
    this.book = book;
    xml = new Xml(part);
  }

  boolean next() {
    while (xml.next()) {
      hidden |= (xml.is("row") || xml.is("col")) && xml.isSet("hidden");
      if (xml.is("row") && xml.depth() == 3) {
        int before = number;
        number = Xml.whole(xml.attribute("r"), number + 1);
        if (number <= before || number > LAST_ROW) {
          throw Xml.damaged();
        }
        readCells();
        return true;
      }
    }
    return false;
  }

  private void readCells() {
    cells.clear();
    for (int outer = xml.depth(), column = -1; xml.nextInside(outer);) {
      if (xml.is("c")) {
        String address = xml.attribute("r");
        column = address.isEmpty() ? column + 1 : columnOf(address);
        SheetCell cell = readCell(column);
        if (!cell.text.isEmpty() || cell.formula == Formula.UNCALCULATED) {
          if (column >= Limits.COLUMNS) {
            throw UnreadableFile.tooLarge("The cell " + Texts.quote(address) + " lies past the limit of "
                + Texts.count(Limits.COLUMNS, "column") + ".");
          } else if (column < 0 || (!cells.isEmpty() && column <= cells.getLast().column)) {
            throw Xml.damaged();
          }
          cells.add(cell);
        }
      }
    }
  }

  private SheetCell readCell(int column) {
    String type = xml.attribute("t");
    int style = Xml.whole(xml.attribute("s"), 0);
    boolean formula = false;
    String value = "";
    for (int outer = xml.depth(); xml.nextInside(outer);) {
      formula |= xml.is("f");
      value = xml.is("v") ? xml.text() : xml.is("is") ? xml.richText() : value;
    }
    if (value.isEmpty()) {
      // A formula that gave "" has the type of a text.
      return new SheetCell(column, "", Double.NaN,
          formula && !type.endsWith("tr") ? Formula.UNCALCULATED : Formula.NONE);
    }
    double stored = type.isEmpty() || type.equals("n") ? number(value) : Double.NaN;
    String text = switch (type) {
      case "s" -> book.sharedString(Xml.whole(value.strip(), 0));
      case "b" -> value.equals("1") || value.equals("true") ? "TRUE" : "FALSE";

      case "inlineStr" -> value;
      default -> Double.isFinite(stored) ? book.show(stored, style) : Xml.unescape(value);
    };
    return new SheetCell(column, text, stored,
        !formula ? Formula.NONE : stored == 0 ? Formula.ZERO : Formula.CALCULATED);
  }

  private static double number(String value) {
    try {
      return JavaDoubleParser.parseDouble(value);
    } catch (NumberFormatException _) {
      return Double.NaN;
    }
  }

  /** Counted from 0, of an address such as C7. */
  static int columnOf(String address) {
    int column = 0;
    for (int at = 0; at < address.length() && address.charAt(at) >= 'A' && column < LAST_COLUMN; at++) {
      column = column * 26 + Character.toUpperCase(address.charAt(at)) - 'A' + 1;
    }
    return column - 1;
  }

  static String address(int column, int row) {
    return letters(column) + row;
  }

  private static String letters(int column) {
    return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
  }

  int number() {
    return number;
  }

  /** Those that hold anything, from left to right. */
  List<SheetCell> cells() {
    return cells;
  }

  /** Whether a row or column so far was hidden. */
  boolean hidden() {
    return hidden;
  }

  @Override
  public void close() {
    xml.close();
  }
}
