package dev.neurogrove.datasets.store;

import dev.neurogrove.datasets.reading.BlockSink;
import dev.neurogrove.datasets.table.Block;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Holds blocks on disk until the whole file has proved readable. Closing deletes them. */
final class BlockSpool implements BlockSink, Closeable {

  private record Entry(int column, int index, long offset, int length) {}

  private final Path path = Files.createTempFile("neurogrove-", ".blocks");
  private final RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
  private final List<Entry> entries = new ArrayList<>();

  BlockSpool() throws IOException {}

  @Override
  public void accept(int column, int index, Block block) {
    byte[] bytes = block.encode();
    try {
      entries.add(new Entry(column, index, file.getFilePointer(), bytes.length));
      file.write(bytes);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public void restart() {
    entries.clear();
  }

  void copyTo(BlockCopy copy) throws IOException, SQLException {
    for (Entry entry : entries) {
      byte[] bytes = new byte[entry.length];
      file.seek(entry.offset);
      file.readFully(bytes);
      copy.add(entry.column, entry.index, bytes);
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
    Files.delete(path);
  }
}
