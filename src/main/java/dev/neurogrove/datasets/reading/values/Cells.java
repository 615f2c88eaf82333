package dev.neurogrove.datasets.reading.values;

/** The cells of a line, by their place in it. Past the line's end they are empty. */
public interface Cells {

  String text(int index);

  /** Points the view at a cell, and returns it. */
  Cell show(int index, Cell view);
}
