package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One record of a file, its cells trimmed. A reader fills the same one again and again, so a number needs no String. */
final class Line implements Cells {

  private static final int MOST_CHARACTERS = 1 << 22;

  private long number;
  private int size;
  private int filledWidth;
  private int filled;
  private long quoted;
  private char[] characters = new char[256];
  private int[] bounds = new int[16];

  void begin(long lineNumber) {
    number = lineNumber;
    size = 0;
    filledWidth = 0;
    filled = 0;
    quoted = 0;
  }

  void add(String cell) {
    add(cell.toCharArray(), 0, cell.length());
  }

  /** Cells past the limit on columns are counted, but not kept. */
  void add(char[] source, int start, int end) {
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
    }
    size++;
    if (from < to) {
      filledWidth = size;
      filled++;
    }
  }

  /** Notes that the next cell stood in quotes. */
  void markQuoted() {
    quoted |= size < Long.SIZE ? 1L << size : 0;
  }

  /** Known for the first 64 cells. */
  boolean isQuoted(int cell) {
    return (quoted >>> cell & 1) != 0;
  }

  private void keep(char[] source, int from, int length) {
    int end = bounds[size] + length;
    if (end > characters.length) {
      if (end > MOST_CHARACTERS) {
        throw ApiException
            .tooLarge("Line " + number + " is longer than " + Texts.count(MOST_CHARACTERS, "character") + ".");
      }
      characters = Arrays.copyOf(characters, Math.min(2 * end, MOST_CHARACTERS));
    }
    if (size + 1 == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    System.arraycopy(source, from, characters, bounds[size], length);
    bounds[size + 1] = end;
  }

  private static boolean isBlank(char character) {
    return character <= ' ' || character == '\u00A0' || character == '\uFEFF';
  }

  long number() {
    return number;
  }

  int size() {
    return size;
  }

  /** The size without the empty cells at the end. */
  int filledWidth() {
    return filledWidth;
  }

  /** The number of cells that are not empty. */
  int filled() {
    return filled;
  }

  int length() {
    return bounds[kept()];
  }

  boolean isEmpty(int cell) {
    return cell >= kept() || bounds[cell] == bounds[cell + 1];
  }

  /** The first character of the first filled cell. */
  char initial() {
    return characters[0];
  }

  boolean isComment() {
    return !isEmpty(0) && (initial() == '#' || initial() == '%' || initial() == '@');
  }

  @Override
  public String text(int cell) {
    return isEmpty(cell) ? "" : new String(characters, bounds[cell], bounds[cell + 1] - bounds[cell]);
  }

  @Override
  public double plainNumber(int cell, char decimalMark) {
    return isEmpty(cell) ? Double.NaN : Numeral.plain(characters, bounds[cell], bounds[cell + 1], decimalMark);
  }

  /** The cells up to the last filled one. */
  List<String> texts() {
    return IntStream.range(0, Math.min(filledWidth, kept())).mapToObj(this::text).toList();
  }

  boolean sameCells(Line other) {
    return Arrays.equals(characters, 0, length(), other.characters, 0, other.length()) && texts().equals(other.texts());
  }

  Line copy() {
    Line copy = new Line();
    copy.number = number;
    copy.size = size;
    copy.filledWidth = filledWidth;
    copy.filled = filled;
    copy.quoted = quoted;
    copy.characters = Arrays.copyOf(characters, length() + 1);
    copy.bounds = Arrays.copyOf(bounds, kept() + 2);
    return copy;
  }

  /** Such as "line 3 ('Total, 12')". */
  String describe() {
    return "line " + number + " (" + Texts.quote(String.join(", ", texts())) + ")";
  }

  private int kept() {
    return Math.min(size, Limits.COLUMNS);
  }
}
