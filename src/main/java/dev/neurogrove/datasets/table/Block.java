package dev.neurogrove.datasets.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Consecutive cells of one column: the unit in which a table is written, stored and loaded. */
public sealed interface Block {

  /** The index of the block that holds a column's labels: its categories, or the spellings of its few numbers. */
  int LABELS = -1;

  int size();

  /** The stored form: one byte that names the layout, then the cells. */
  byte[] encode();

  /** The rows of every block but a column's last. Wide tables have short blocks, which bounds an upload's memory. */
  static int rows(int columns) {
    return Math.clamp((1 << 19) / columns, 1 << 10, 1 << 14);
  }

  static Block decode(byte[] bytes) {
    ByteBuffer cells = ByteBuffer.wrap(bytes, 1, bytes.length - 1).order(ByteOrder.LITTLE_ENDIAN);
    return switch (bytes[0]) {
      case Numbers.FLOATS -> {
        double[] values = new double[cells.remaining() / Float.BYTES];
        for (int i = 0; i < values.length; i++) {
          values[i] = cells.getFloat();
        }
        yield new Numbers(values);
      }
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

    private static final byte FLOATS = 1;
    private static final byte DOUBLES = 2;

    @Override
    public int size() {
      return values.length;
    }

    boolean fitFloats() {
      for (double value : values) {
        if ((float) value != value && !Double.isNaN(value)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public byte[] encode() {
      boolean floats = fitFloats();
      ByteBuffer bytes = ByteBuffer.allocate(1 + values.length * (floats ? Float.BYTES : Double.BYTES))
          .order(ByteOrder.LITTLE_ENDIAN).put(floats ? FLOATS : DOUBLES);
      if (floats) {
        for (double value : values) {
          bytes.putFloat((float) value);
        }
      } else {
        bytes.asDoubleBuffer().put(values);
      }
      return bytes.array();
    }
  }

  /** Cells that {@link Texts#clean} has freed of line breaks. A missing cell is empty. */
  record Words(List<String> cells) implements Block {

    private static final byte LINES = 3;

    @Override
    public int size() {
      return cells.size();
    }

    @Override
    public byte[] encode() {
      StringBuilder text = new StringBuilder().append((char) LINES);
      cells.forEach(cell -> text.append(cell).append('\n'));
      return text.toString().getBytes(UTF_8);
    }
  }
}
