package dev.neurogrove.datasets.reading.values;

import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.Texts;
import org.jspecify.annotations.Nullable;

/**
 * A view of one cell, which works out what the cell holds once, when it is first asked. A pass over a file points one
 * view at cell after cell.
 */
public final class Cell {

  private static final int REMEMBERED = 1 << 12;
  private static final int LONGEST_REMEMBERED = 60;

  /** How a file wrote a cell. */
  public enum Origin {
    BARE,
    QUOTED,
    /** A number in a format that has types, such as xlsx: its point is a decimal one, whatever other cells show. */
    NUMBER
  }

  private record Parsed(String text, @Nullable Written value) {}

  private final Digits digits = new Digits();
  /** Texts come again and again, and parsing one takes many times as long as looking it up. */
  private final @Nullable Parsed[] remembered;
  private char[] characters = {};
  private int from;
  private int to;
  private Origin origin = Origin.BARE;
  private double stored;
  private boolean plain;
  private @Nullable String raw;
  private @Nullable String text;
  private @Nullable Parsed parsed;

  /** A view for a single cell. */
  public Cell() {
    this(1);
  }

  private Cell(int remembered) {
    this.remembered = new Parsed[remembered];
  }

  /** A view for a pass over many cells. */
  public static Cell reusable() {
    return new Cell(REMEMBERED);
  }

  /**
   * Points this view at a cell.
   *
   * @param stored the number behind a workbook's cell, such as 0.5 for 50%; else NaN
   */
  @SuppressWarnings("ReferenceEquality")
  public Cell show(char[] characters, int from, int to, Origin origin, double stored) {
    // Writing a reference costs the garbage collector's barrier, and for plain numbers none changes.
    if (this.characters != characters || this.origin != origin || raw != null) {
      this.characters = characters;
      this.origin = origin;
      raw = null;
      text = null;
      parsed = null;
    }
    this.from = from;
    this.to = to;
    this.stored = stored;
    plain = digits.scan(characters, from, to);
    return this;
  }

  public Cell show(String written, Origin origin) {
    return show(written.toCharArray(), 0, written.length(), origin, Double.NaN);
  }

  public boolean isEmpty() {
    return from == to;
  }

  /** Whether it is a plain number, which {@link #digits} then describes. */
  public boolean isPlain() {
    return plain;
  }

  public Digits digits() {
    return digits;
  }

  public Origin origin() {
    return origin;
  }

  double stored() {
    return stored;
  }

  /** As the file has it, which is quicker to get than its {@link #text}. */
  public String raw() {
    if (raw == null) {
      raw = from == to ? "" : new String(characters, from, to - from);
    }
    return raw;
  }

  /** As {@link Texts#clean} leaves it. */
  public String text() {
    if (text == null) {
      text = Texts.clean(raw());
    }
    return text;
  }

  /** Null for a word or an empty cell. */
  public @Nullable Written value() {
    if (plain) {
      return inOrigin(new Numeral(digits.value(CellRule.DecimalMark.POINT), digits.value(CellRule.DecimalMark.COMMA),
          "", "", false));
    }
    if (parsed == null) {
      String cleaned = text();
      int slot = cleaned.hashCode() & (remembered.length - 1);
      Parsed known = remembered[slot];
      parsed = known != null && known.text.equals(cleaned) ? known : new Parsed(cleaned, Written.of(cleaned));
      remembered[slot] = cleaned.length() <= LONGEST_REMEMBERED ? parsed : known;
    }
    return inOrigin(parsed.value);
  }

  private @Nullable Written inOrigin(@Nullable Written value) {
    return origin == Origin.NUMBER && value instanceof Numeral number
        ? new Numeral(number.point(), number.point(), number.sign(), number.word(), number.attached())
        : value;
  }

  public boolean isValue() {
    return plain || value() != null;
  }

  /** The number that it most likely is; NaN if it is none. */
  public double likeliestNumber() {
    return plain ? digits.value() : value() instanceof Numeral number ? number.likeliest() : Double.NaN;
  }
}
