package dev.neurogrove.datasets.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.table.Block;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongConsumer;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Streams one data set's blocks into the database by a binary COPY, inside the caller's transaction. */
final class BlockCopy implements AutoCloseable {

  private static final byte[] SIGNATURE = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0\0".getBytes(ISO_8859_1);
  private static final byte[] TRAILER = {-1, -1};

  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 17);
  private final Connection connection;
  private final String datasetId;
  private final byte[] id;
  private final LongConsumer takeRoom;
  /** By column, the block that was last added to, and its number of pieces. */
  private final Map<Integer, int[]> open = new HashMap<>();
  private CopyIn copy;

  BlockCopy(Connection connection, String datasetId, LongConsumer takeRoom) throws SQLException {
    this.takeRoom = takeRoom;
    this.connection = connection;
    this.datasetId = datasetId;
    id = datasetId.getBytes(UTF_8);
    copy = begin();
  }

  private CopyIn begin() throws SQLException {
    buffer.put(SIGNATURE);
    return connection.unwrap(PGConnection.class).getCopyAPI()
        .copyIn("copy dataset_block (dataset_id, column_index, block_index, piece, bytes) from stdin (format binary)");
  }

  /** Takes a block, or the next part of one. */
  void append(int column, int index, byte[] bytes) throws SQLException {
    int[] block = open.compute(column, (_, last) -> last != null && last[0] == index ? last : new int[]{index, 0});
    for (int from = 0; from < bytes.length; from += Block.PIECE_BYTES) {
      int length = Math.min(Block.PIECE_BYTES, bytes.length - from);
      buffer.putShort((short) 5).putInt(id.length).put(id).putInt(Integer.BYTES).putInt(column).putInt(Integer.BYTES)
          .putInt(index).putInt(Integer.BYTES).putInt(block[1]++).putInt(length).put(bytes, from, length);
      if (buffer.remaining() < 2 * Block.PIECE_BYTES) {
        takeRoom.accept(buffer.position());
        flush();
      }
    }
  }

  /** Takes back the blocks of this column and all after it. */
  void dropFrom(int column) throws SQLException {
    if (!open.keySet().removeIf(each -> each >= column)) {
      return;
    }
    finish();
    try (PreparedStatement delete =
        connection.prepareStatement("delete from dataset_block where dataset_id = ? and column_index >= ?")) {
      delete.setString(1, datasetId);
      delete.setInt(2, column);
      delete.executeUpdate();
    }
    copy = begin();
  }

  void finish() throws SQLException {
    buffer.put(TRAILER);
    flush();
    copy.endCopy();
  }

  private void flush() throws SQLException {
    copy.writeToCopy(buffer.array(), 0, buffer.position());
    buffer.clear();
  }

  @Override
  public void close() throws SQLException {
    if (copy.isActive()) {
      copy.cancelCopy();
    }
  }
}
