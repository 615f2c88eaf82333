package dev.neurogrove.datasets.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Consecutive cells of one column: the unit in which a table is written, stored and loaded. */
public sealed interface Block {

  /** The index of the block that holds a column's labels: its categories, or the spellings of its few numbers. */
  int LABELS = -1;

  /** Blocks are stored in pieces that fill a page of the database. */
  int PIECE_BYTES = 8000;

  /** The stored form: one byte that names the layout, then the cells. */
  byte[] encode();

  /** The rows of every block but a column's last. Wide tables have short blocks, which bounds an upload's memory. */
  static int rows(int columns) {
    return Math.clamp((1 << 19) / columns, 1 << 10, 1 << 14);
  }

  static Block decode(byte[] bytes) {
    ByteBuffer cells = ByteBuffer.wrap(bytes, 1, bytes.length - 1).order(ByteOrder.LITTLE_ENDIAN);
    return switch (bytes[0]) {
      case Numbers.DECIMALS -> Numbers.unpack(cells);
      case Numbers.DOUBLES -> {
        double[] values = new double[cells.remaining() / Double.BYTES];
        cells.asDoubleBuffer().get(values);
        yield new Numbers(values);
      }
      case Words.LINES -> new Words(new String(bytes, 1, bytes.length - 1, UTF_8).lines().toList());
      default -> throw new IllegalStateException("A block has layout " + bytes[0] + ", which a later version wrote.");
    };
  }

  /** Numbers, or dates in seconds since 1970. A missing cell is NaN. */
  record Numbers(double[] values) implements Block {

    private static final byte DECIMALS = 1;
    private static final byte DOUBLES = 2;
    private static final int MISSING = Integer.MIN_VALUE;
    /** Lets the last cell be read and written as a whole int too. */
    private static final int PADDING = Integer.BYTES - 1;

    /** Most files write few digits. Where each value is exactly an int over a power of ten, the ints are stored. */
    @Override
    public byte[] encode() {
      int[] digits = new int[values.length];
      for (double scale = 1; scale <= Integer.MAX_VALUE; scale *= 10) {
        if (toDigits(scale, digits)) {
          return pack((int) scale, digits);
        }
      }
      byte[] bytes = new byte[1 + values.length * Double.BYTES];
      start(bytes, DOUBLES).asDoubleBuffer().put(values);
      return bytes;
    }

    /** The scale, the least int and a cell's bytes. Each cell then counts up from 1 for the least; 0 is missing. */
    private static byte[] pack(int scale, int[] digits) {
      int least = Integer.MAX_VALUE;
      int most = MISSING;
      for (int each : digits) {
        least = Math.min(least, each == MISSING ? Integer.MAX_VALUE : each);
        most = Math.max(most, each);
      }
      int width = Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(Math.max(1, most + 1L - least)), Byte.SIZE);
      byte[] bytes = new byte[1 + 3 * Integer.BYTES + digits.length * width + PADDING];
      ByteBuffer cells = start(bytes, DECIMALS).putInt(scale).putInt(least).putInt(width);
      for (int i = 0; i < digits.length; i++) {
        cells.putInt(cells.position() + i * width, digits[i] == MISSING ? 0 : digits[i] - least + 1);
      }
      return bytes;
    }

    private static Numbers unpack(ByteBuffer cells) {
      double scale = cells.getInt();
      int least = cells.getInt();
      int width = cells.getInt();
      int mask = -1 >>> (Integer.SIZE - Byte.SIZE * width);
      double[] values = new double[(cells.remaining() - PADDING) / width];
      for (int i = 0; i < values.length; i++) {
        int code = cells.getInt(cells.position() + i * width) & mask;
        values[i] = code == 0 ? Double.NaN : (code - 1 + least) / scale;
      }
      return new Numbers(values);
    }

    private boolean toDigits(double scale, int[] digits) {
      for (int i = 0; i < values.length; i++) {
        boolean missing = Double.isNaN(values[i]);
        digits[i] = missing ? MISSING : (int) Math.rint(values[i] * scale);
        if (!missing && (digits[i] == MISSING || (scale == 1 ? digits[i] : digits[i] / scale) != values[i])) {
          return false;
        }
      }
      return true;
    }

    private static ByteBuffer start(byte[] bytes, byte layout) {
      return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).put(layout);
    }
  }

  /** Cells that {@link Texts#clean} has freed of line breaks. A missing cell is empty. */
  record Words(List<String> cells) implements Block {

    /** The first byte. Each cell follows in UTF-8, with a line end. */
    public static final byte LINES = 3;

    @Override
    public byte[] encode() {
      StringBuilder text = new StringBuilder().append((char) LINES);
      cells.forEach(cell -> text.append(cell).append('\n'));
      return text.toString().getBytes(UTF_8);
    }
  }
}
