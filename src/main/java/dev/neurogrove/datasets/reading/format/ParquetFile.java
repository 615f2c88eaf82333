package dev.neurogrove.datasets.reading.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hardwood.HardwoodContext;
import dev.hardwood.InputFile;
import dev.hardwood.metadata.ColumnChunk;
import dev.hardwood.metadata.ColumnMetaData;
import dev.hardwood.metadata.CompressionCodec;
import dev.hardwood.metadata.FileMetaData;
import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.reader.RowReader;
import dev.hardwood.schema.SchemaNode;
import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.ClockTime;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalTime;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/** An Apache Parquet file. Columns of lists, maps and structures are left out. */
final class ParquetFile implements TableFile {

  private static final Set<CompressionCodec> CODECS =
      EnumSet.of(CompressionCodec.UNCOMPRESSED, CompressionCodec.SNAPPY, CompressionCodec.GZIP, CompressionCodec.ZSTD);
  private static final int LONGEST_FOOTER = 1 << 22;
  /** The library decodes several pages of each column ahead, and a page can hold all of a column's rows. */
  private static final int DECODED_CELL_BYTES = 12;
  private static final int BATCH_BYTES = 24 << 20;

  private final Slice content;
  private final FileMetaData metadata;
  private final List<SchemaNode> fields;

  ParquetFile(Slice content) throws IOException {
    this.content = content;
    if (ByteBuffer.wrap(content.part(content.length() - 8, 4).first(4)).order(ByteOrder.LITTLE_ENDIAN)
        .getInt() > LONGEST_FOOTER) {
      throw UnreadableFile
          .tooLarge("The Parquet file describes its row groups in over 4 MB. Write fewer, larger ones.");
    }
    try (ParquetFileReader reader = checked(() -> ParquetFileReader.open(new Input(content)))) {
      metadata = reader.getFileMetaData();
      fields = reader.getFileSchema().getRootNode().children();
    }
    UnreadableFile.refuseTooWide(fields.size());
    UnreadableFile.refuseTooLong(metadata.numRows(), Limits.ROWS);
    UnreadableFile.refuseUnpacked(checked(() -> chunks().mapToLong(ColumnMetaData::totalUncompressedSize).sum()));
    chunks().filter(chunk -> !CODECS.contains(chunk.codec())).findFirst().ifPresent(chunk -> {
      throw UnreadableFile.faulty("is compressed with " + chunk.codec() + ". Write it with Snappy, gzip or Zstandard.");
    });
    if (checked(this::declared).isEmpty()) {
      throw UnreadableFile.faulty("has no column of single values.");
    }
  }

  private Stream<ColumnMetaData> chunks() {
    return metadata.rowGroups().stream().flatMap(group -> group.columns().stream()).map(ColumnChunk::metaData);
  }

  /** The library tells of a damaged file by exceptions of many kinds, and asks for whatever memory a size in it says. */
  private static <T> T checked(IOSupplier<T> step) {
    try {
      return step.get();
    } catch (UnreadableFile refusal) {
      throw refusal;
    } catch (IOException | RuntimeException | OutOfMemoryError _) {
      throw UnreadableFile.faulty("is a Parquet file that is damaged or encrypted. Write it again.");
    }
  }

  @Override
  public void read(Predicate<Line> visitor) throws IOException {
    Line line = new Line();
    try (HardwoodContext context = HardwoodContext.create(1);
        ParquetFileReader reader = checked(() -> ParquetFileReader.open(new Input(content), context));
        RowReader rows = checked(reader::rowReader)) {
      boolean more = true;
      while (more) {
        more = checked(() -> fillNext(rows, line)) && visitor.test(line);
      }
    }
  }

  private boolean fillNext(RowReader rows, Line line) {
    if (!rows.hasNext()) {
      return false;
    }
    rows.next();
    line.begin(line.number() + 1);
    for (int index = 0; index < fields.size(); index++) {
      if (fields.get(index) instanceof SchemaNode.PrimitiveNode column) {
        Object value = rows.isNull(index) ? "" : rows.getValue(index);
        line.add(Texts.cut(text(value, column)), value instanceof Number ? Cell.Origin.NUMBER : Cell.Origin.QUOTED,
            Double.NaN);
      }
    }
    return true;
  }

  private static String text(Object value, SchemaNode.PrimitiveNode column) {
    return switch (value) {
      case Number whole when column.logicalType() instanceof LogicalType.IntType type && !type.isSigned() ->
        Long.toUnsignedString(whole.longValue() & (-1L >>> (Long.SIZE - type.bitWidth())));
      case Double _,Float _ -> value.toString().endsWith(".0") ? value.toString().replace(".0", "") : value.toString();
      case BigDecimal number -> number.stripTrailingZeros().toPlainString();
      case LocalTime time -> ClockTime.format(time.toNanoOfDay() / 1e9);
      case byte[] bytes -> new String(bytes, UTF_8);
      default -> value.toString();
    };
  }

  /** pandas gives an index that has no name one of its own. */
  @Override
  public List<Declared> declared() {
    return fields.stream().filter(SchemaNode.PrimitiveNode.class::isInstance)
        .map(field -> Declared.named(field.name().replaceFirst("^__index_level_\\d+__$", ""))).toList();
  }

  @Override
  public List<String> warnings() {
    List<String> nested = fields.stream().filter(SchemaNode.GroupNode.class::isInstance).map(SchemaNode::name).toList();
    return nested.isEmpty()
        ? List.of()
        : List.of("Left out, since they hold lists or structures: " + Texts.quote(nested) + ".");
  }

  @Override
  public long workingBytes() {
    return BATCH_BYTES
        + chunks().mapToLong(chunk -> chunk.totalCompressedSize() + (chunk.type() == PhysicalType.BYTE_ARRAY
            ? chunk.totalUncompressedSize() + 2 * DECODED_CELL_BYTES * chunk.numValues()
            : DECODED_CELL_BYTES * chunk.numValues())).sum();
  }

  @Override
  public Format format() {
    return new Format("parquet", null, null, null, null);
  }

  private record Input(Slice content) implements InputFile {

    @Override
    public void open() {}

    @Override
    public ByteBuffer readRange(long offset, int length) throws IOException {
      return ByteBuffer.wrap(content.part(offset, length).first(length));
    }

    @Override
    public long length() {
      return content.length();
    }

    @Override
    public String name() {
      return "upload";
    }

    @Override
    public void close() {}
  }
}
