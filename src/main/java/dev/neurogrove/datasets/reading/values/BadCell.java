package dev.neurogrove.datasets.reading.values;

import dev.neurogrove.datasets.table.Texts;

/** A cell that its column's rule cannot read. The caller knows its row. */
public final class BadCell extends Exception {

  private static final long serialVersionUID = 1;

  public BadCell(String cell, String fault) {
    super(Texts.quote(cell) + " " + fault, null, false, false);
  }
}
