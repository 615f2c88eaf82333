package dev.neurogrove.datasets.reading.format;

import dev.hardwood.HardwoodContext;
import dev.hardwood.InputFile;
import dev.hardwood.metadata.ColumnChunk;
import dev.hardwood.metadata.ColumnMetaData;
import dev.hardwood.metadata.CompressionCodec;
import dev.hardwood.metadata.FileMetaData;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.reader.ColumnReaders;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.schema.ColumnProjection;
import dev.hardwood.schema.ColumnSchema;
import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
  /** The library's reader of rows takes at least 16,384 at a time, which for 2,000 columns is most of a gigabyte. */
  private static final int BATCH_CELLS = 1 << 16;
  private static final int BATCH_BYTES = 16 << 20;
  /** For its threads and queues. */
  private static final int COLUMN_BYTES = 16 << 10;

  private final Slice content;
  private final FileMetaData metadata;
  private final List<ColumnSchema> columns;

  ParquetFile(Slice content) throws IOException {
    this.content = content;
    if (ByteBuffer.wrap(content.part(content.length() - 8, 4).first(4)).order(ByteOrder.LITTLE_ENDIAN)
        .getInt() > LONGEST_FOOTER) {
      throw UnreadableFile
          .tooLarge("The Parquet file describes its row groups in over 4 MB. Write fewer, larger ones.");
    }
    try (ParquetFileReader reader = checked(() -> ParquetFileReader.open(new Input(content)))) {
      metadata = reader.getFileMetaData();
      columns = reader.getFileSchema().getColumns();
    }
    UnreadableFile.refuseTooWide(columns.size());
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
    } catch (OutOfMemoryError _) {
      throw UnreadableFile
          .tooLarge("The Parquet file takes more memory than its sizes say. If it is not damaged, write "
              + "it with smaller row groups, or send the table as CSV.");
    } catch (IOException | RuntimeException _) {
      throw UnreadableFile.faulty("is a Parquet file that is damaged or encrypted. Write it again.");
    }
  }

  @Override
  public void read(Predicate<Line> visitor) throws IOException {
    Line line = new Line();
    try (HardwoodContext context = HardwoodContext.create(1);
        ParquetFileReader reader = checked(() -> ParquetFileReader.open(new Input(content), context));
        ColumnReaders batch = checked(() -> reader.buildColumnReaders(ColumnProjection.all())
            .batchSize(Math.max(Long.SIZE, BATCH_CELLS / columns.size())).build())) {
      List<ColumnReader> flat = checked(() -> columns.stream().filter(ParquetFile::isFlat)
          .map(column -> batch.getColumnReader(column.columnIndex())).toList());
      while (checked(batch::nextBatch)) {
        for (int row = 0; row < batch.getRecordCount(); row++) {
          if (!visitor.test(fill(line.begin(line.number() + 1), flat, row))) {
            return;
          }
        }
      }
    }
  }

  private static Line fill(Line line, List<ColumnReader> columns, int row) {
    return checked(() -> {
      columns.forEach(column -> ParquetCells.add(column, row, line));
      return line;
    });
  }

  private static boolean isFlat(ColumnSchema column) {
    return column.fieldPath().elements().size() == 1 && column.maxRepetitionLevel() == 0;
  }

  /** pandas gives an index that has no name one of its own. */
  @Override
  public List<Declared> declared() {
    return columns.stream().filter(ParquetFile::isFlat)
        .map(field -> Declared.named(field.name().replaceFirst("^__index_level_\\d+__$", ""))).toList();
  }

  @Override
  public List<String> warnings() {
    List<String> nested = columns.stream().filter(column -> !isFlat(column))
        .map(column -> column.fieldPath().topLevelName()).distinct().toList();
    return nested.isEmpty()
        ? List.of()
        : List.of("Left out, since they hold lists or structures: " + Texts.quote(nested) + ".");
  }

  @Override
  public long workingBytes() {
    return BATCH_BYTES + (long) COLUMN_BYTES * columns.size() + chunks().mapToLong(
        chunk -> 2 * chunk.totalCompressedSize() + chunk.totalUncompressedSize()
            + (chunk.type() == PhysicalType.BYTE_ARRAY ? 2L : 1L) * DECODED_CELL_BYTES * chunk.numValues())
        .sum();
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
