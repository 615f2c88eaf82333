package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.Cells;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One record of a file, its cells trimmed. A reader fills the same one again and again, so a number needs no String. */
public final class Line implements Cells {

  private static final int MOST_CHARACTERS = 1 << 21;
  private static final int SHORT = 8;
  private static final int TYPED_BYTES = 2;
  private static final Cell.Origin[] ORIGINS = Cell.Origin.values();

  private long number;
  private int size;
  private int filledWidth;
  private int filled;
  private int typedCharacters;
  private boolean mergedUp;
  private char[] characters = new char[256];
  private int[] bounds = new int[16];
  private byte[] origins = new byte[16];
  private double[] stored = new double[16];

  public Line begin(long lineNumber) {
    number = lineNumber;
    size = 0;
    filledWidth = 0;
    filled = 0;
    typedCharacters = 0;
    mergedUp = false;
    return this;
  }

  public void add(String cell) {
    add(cell, Cell.Origin.BARE, Double.NaN);
  }

  /** See {@link Cell#show}. */
  void add(String cell, Cell.Origin origin, double storedNumber) {
    add(cell.toCharArray(), 0, cell.length(), origin, storedNumber);
  }

  /** Cells past the limit on columns are counted, but not kept. */
  void add(char[] source, int start, int end, Cell.Origin origin, double storedNumber) {
    int from = start;
    int to = end;
    while (from < to && isBlank(source[from])) {
      from++;
    }
    while (from < to && isBlank(source[to - 1])) {
      to--;
    }
    if (size < Limits.COLUMNS) {
      keep(source, from, to - from);
      origins[size] = (byte) origin.ordinal();
      stored[size] = storedNumber;
    }
    size++;
    if (from < to) {
      filledWidth = size;
      filled++;
      typedCharacters += origin == Cell.Origin.NUMBER ? to - from + 1 - TYPED_BYTES : 0;
    }
  }

  private void keep(char[] source, int from, int length) {
    int end = bounds[size] + length;
    if (end > characters.length) {
      if (end > MOST_CHARACTERS) {
        throw UnreadableFile
            .tooLarge("Line " + number + " is longer than " + Texts.count(MOST_CHARACTERS, "character") + ".");
      }
      characters = Arrays.copyOf(characters, Math.min(2 * end, MOST_CHARACTERS));
    }
    if (size + 1 == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
      origins = Arrays.copyOf(origins, bounds.length);
      stored = Arrays.copyOf(stored, bounds.length);
    }
    // A copy of a fixed length is a single instruction, and most cells are shorter. The next cell overwrites the rest.
    if (length <= SHORT && from + SHORT <= source.length && bounds[size] + SHORT <= characters.length) {
      System.arraycopy(source, from, characters, bounds[size], SHORT);
    } else {
      System.arraycopy(source, from, characters, bounds[size], length);
    }
    bounds[size + 1] = end;
  }

  private static boolean isBlank(char character) {
    return character <= ' ' || character == '\u00A0' || character == '\uFEFF';
  }

  void markMergedUp() {
    mergedUp = true;
  }

  /** Whether, in a workbook, one of its cells is merged with the one above. */
  public boolean isMergedUp() {
    return mergedUp;
  }

  /** Counted from 1. In JSON and Parquet it is the record's number. */
  public long number() {
    return number;
  }

  public int size() {
    return size;
  }

  /** The size without the empty cells at the end. */
  public int filledWidth() {
    return filledWidth;
  }

  /** The number of cells that are not empty. */
  public int filled() {
    return filled;
  }

  int length() {
    return bounds[kept()];
  }

  /** The least that it would take in a CSV file. */
  public int leastBytes() {
    return length() - typedCharacters + Math.max(0, filledWidth - 1);
  }

  public boolean isEmpty(int index) {
    return index >= kept() || bounds[index] == bounds[index + 1];
  }

  public boolean isQuoted(int index) {
    return index < kept() && ORIGINS[origins[index]] == Cell.Origin.QUOTED;
  }

  public boolean startsWithLetter(int index) {
    return !isEmpty(index) && Character.isLetter(characters[bounds[index]]);
  }

  public boolean isComment() {
    return !isEmpty(0) && (characters[0] == '#' || characters[0] == '%' || characters[0] == '@');
  }

  @Override
  public String text(int index) {
    return isEmpty(index) ? "" : new String(characters, bounds[index], bounds[index + 1] - bounds[index]);
  }

  @Override
  public Cell show(int index, Cell view) {
    return index >= kept()
        ? view.show(characters, 0, 0, Cell.Origin.BARE, Double.NaN)
        : view.show(characters, bounds[index], bounds[index + 1], ORIGINS[origins[index]], stored[index]);
  }

  /** A view of its own, for where speed does not count. */
  public Cell cell(int index) {
    return show(index, new Cell());
  }

  /** NaN unless the cell is a plain number. */
  public double plainNumber(int index) {
    Cell cell = cell(index);
    return cell.isPlain() ? cell.digits().value() : Double.NaN;
  }

  /** The cells up to the last filled one. */
  public List<String> texts() {
    return IntStream.range(0, Math.min(filledWidth, kept())).mapToObj(this::text).toList();
  }

  public boolean sameCells(Line other) {
    return Arrays.equals(characters, 0, length(), other.characters, 0, other.length()) && texts().equals(other.texts());
  }

  public Line copy() {
    Line copy = new Line().begin(number);
    copy.size = size;
    copy.filledWidth = filledWidth;
    copy.filled = filled;
    copy.typedCharacters = typedCharacters;
    copy.mergedUp = mergedUp;
    copy.characters = Arrays.copyOf(characters, length() + 1);
    copy.bounds = Arrays.copyOf(bounds, kept() + 2);
    copy.origins = Arrays.copyOf(origins, kept() + 2);
    copy.stored = Arrays.copyOf(stored, kept() + 2);
    return copy;
  }

  /** Such as "line 3 ('Total, 12')". */
  public String describe() {
    return "line " + number + " (" + Texts.quote(String.join(", ", texts())) + ")";
  }

  private int kept() {
    return Math.min(size, Limits.COLUMNS);
  }
}
