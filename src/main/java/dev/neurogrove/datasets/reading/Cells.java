package dev.neurogrove.datasets.reading;

/** The cells of a line, by their place in it. */
public interface Cells {

  /** Empty past the line's end. */
  String text(int cell);

  /** The cell as a number of digits, a decimal mark and an exponent alone; else NaN. */
  double plainNumber(int cell, char decimalMark);
}
