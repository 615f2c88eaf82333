package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.reading.format.SheetRows.Formula;
import dev.neurogrove.datasets.reading.format.SheetRows.SheetCell;
import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.table.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** One sheet of a workbook, as it looks on screen. */
final class Sheet implements TableFile {

  private final Workbook book;
  private final String name;
  private final Slice part;
  private final LineSet skipLines;
  private final List<String> passedOver;
  private final List<MergedCells.Range> merged;
  private boolean hidden;

  /** @param passedOver the other sheets, unless the user chose this one */
  Sheet(Workbook book, String name, Slice part, LineSet skipLines, List<String> passedOver) throws IOException {
    this.book = book;
    this.name = name;
    this.part = part;
    this.skipLines = skipLines;
    this.passedOver = passedOver;
    merged = MergedCells.find(part);
  }

  @Override
  public void read(Predicate<Line> visitor) {
    MergedCells merges = new MergedCells(merged);
    Formulas formulas = new Formulas();
    Line line = new Line();
    try (SheetRows rows = new SheetRows(book, part)) {
      while (rows.next()) {
        // A sheet stores no empty rows.
        while (line.number() + 1 < rows.number()) {
          if (!visitor.test(line.begin(line.number() + 1))) {
            return;
          }
        }
        if (!skipLines.contains(rows.number())) {
          rows.cells().forEach(cell -> formulas.check(cell, rows.number()));
        }
        fill(line.begin(rows.number()), merges.spread(rows.number(), rows.cells()));
        if (merges.reachesUp(rows.number())) {
          line.markMergedUp();
        }
        if (!visitor.test(line)) {
          return;
        }
      }
      hidden = rows.hidden();
    }
    if (book.calculatesOnLoad()) {
      formulas.refuseColumnOfZeros();
    }
  }

  private static void fill(Line line, List<SheetCell> cells) {
    for (SheetCell cell : cells) {
      while (line.size() < cell.column()) {
        line.add("");
      }
      line.add(cell.text(), Double.isNaN(cell.stored()) ? Cell.Origin.BARE : Cell.Origin.NUMBER, cell.stored());
    }
  }

  @Override
  public Format format() {
    return new Format("xlsx", null, null, null, name);
  }

  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!passedOver.isEmpty()) {
      warnings.add("Read sheet " + Texts.quote(name) + " and not " + Texts.quote(passedOver)
          + "; sheet=NAME reads another.");
    }
    if (hidden) {
      warnings.add("The sheet has hidden rows or columns. They were read like the others, as a CSV export has them.");
    }
    return warnings;
  }

  @Override
  public void close() throws IOException {
    book.close();
  }

  /** Libraries that write a formula save no value for it, or else 0. */
  private static final class Formulas {

    private final NavigableMap<Integer, Integer> firstZeroRow = new TreeMap<>();
    private final BitSet calculated = new BitSet();

    void check(SheetCell cell, int row) {
      if (cell.formula() == Formula.UNCALCULATED) {
        throw refusal(cell.column(), row, "has no saved value");
      } else if (cell.formula() == Formula.ZERO) {
        firstZeroRow.putIfAbsent(cell.column(), row);
      } else if (cell.formula() == Formula.CALCULATED) {
        calculated.set(cell.column());
      }
    }

    void refuseColumnOfZeros() {
      firstZeroRow.forEach((column, row) -> {
        if (!calculated.get(column)) {
          throw refusal(column, row, "and all others in its column hold a stand-in of 0");
        }
      });
    }

    private static UnreadableFile refusal(int column, int row, String fault) {
      return UnreadableFile.faulty("the formula in cell " + SheetRows.address(column, row) + " " + fault + ": the "
          + "workbook's formulas were never calculated. Open it in a spreadsheet program, recalculate it, and save it.");
    }
  }
}
