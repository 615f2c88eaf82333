package dev.neurogrove.datasets.reading.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.schema.ColumnSchema;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.ClockTime;
import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Spells the values that Parquet stores as what they stand for: numbers, dates, times or texts. */
final class ParquetCells {

  private static final long JULIAN_DAY_OF_1970 = 2_440_588;

  private ParquetCells() {}

  /** Adds the cell in one row of the column's current batch to the line. */
  static void add(ColumnReader column, int row, Line line) {
    ColumnSchema schema = column.getColumnSchema();
    Object value = column.getLeafValidity().isNull(row) ? "" : switch (schema.type()) {
      case BOOLEAN -> column.getBooleans()[row];
      case FLOAT -> column.getFloats()[row];
      case DOUBLE -> column.getDoubles()[row];
      case INT32 -> ofWhole(column.getInts()[row], schema.logicalType());
      case INT64 -> ofWhole(column.getLongs()[row], schema.logicalType());
      case INT96 -> ofOldTimestamp(ByteBuffer.wrap(bytes(column, row)).order(ByteOrder.LITTLE_ENDIAN));
      case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> ofBytes(bytes(column, row), schema.logicalType());
    };
    String text = switch (value) {
      case BigDecimal number -> number.stripTrailingZeros().toPlainString();
      case Number number -> Texts.digits(number);
      default -> value.toString();
    };
    if (value instanceof Number) {
      line.add(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text, Cell.Origin.NUMBER, Double.NaN);
    } else {
      line.add(Texts.cut(text), Cell.Origin.QUOTED, Double.NaN);
    }
  }

  private static byte[] bytes(ColumnReader column, int row) {
    int[] offsets = column.getBinaryOffsets();
    return Arrays.copyOfRange(column.getBinaryValues(), offsets[row], offsets[row + 1]);
  }

  private static Object ofWhole(long whole, @Nullable LogicalType type) {
    return switch (type) {
      case LogicalType.DateType _ -> LocalDate.ofEpochDay(whole);
      case LogicalType.TimestampType time -> Moment.format(seconds(whole, time.unit()));
      case LogicalType.TimeType time -> ClockTime.format(seconds(whole, time.unit()));
      case LogicalType.DecimalType decimal -> scaled(BigInteger.valueOf(whole), decimal);
      case LogicalType.IntType number when !number.isSigned() ->
        new BigInteger(Long.toUnsignedString(whole & (-1L >>> (Long.SIZE - number.bitWidth()))));
      case null, default -> whole;
    };
  }

  private static double seconds(long count, LogicalType.TimeUnit unit) {
    return count / switch (unit) {
      case MILLIS -> 1e3;
      case MICROS -> 1e6;
      case NANOS -> 1e9;
    };
  }

  private static Object scaled(BigInteger digits, LogicalType.DecimalType type) {
    if (Math.abs(type.scale()) > 100) {
      throw new IllegalArgumentException("A decimal's scale is " + type.scale());
    }
    return new BigDecimal(digits, type.scale());
  }

  /** As Spark writes it: the nanoseconds of the day, and then the Julian day. */
  private static String ofOldTimestamp(ByteBuffer bytes) {
    return Moment.format(bytes.getLong() / 1e9 + (double) (bytes.getInt() - JULIAN_DAY_OF_1970) * Step.SECONDS_A_DAY);
  }

  private static Object ofBytes(byte[] bytes, @Nullable LogicalType type) {
    return switch (type) {
      case LogicalType.DecimalType decimal -> scaled(new BigInteger(bytes), decimal);
      case LogicalType.Float16Type _ ->
        Float.float16ToFloat(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getShort());
      case LogicalType.UuidType _ -> HexFormat.of().formatHex(bytes);
      case null, default -> new String(bytes, UTF_8);
    };
  }
}
