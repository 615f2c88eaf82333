package dev.neurogrove.datasets.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Streams one data set's blocks into the database by a binary COPY, inside the caller's transaction. */
final class BlockCopy implements AutoCloseable {

  private static final byte[] SIGNATURE = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0\0".getBytes(ISO_8859_1);
  private static final byte[] TRAILER = {-1, -1};

  private final CopyIn copy;
  private final byte[] id;

  BlockCopy(Connection connection, String datasetId) throws SQLException {
    copy = connection.unwrap(PGConnection.class).getCopyAPI()
        .copyIn("copy dataset_block (dataset_id, column_index, block_index, bytes) from stdin (format binary)");
    id = datasetId.getBytes(UTF_8);
    write(SIGNATURE);
  }

  void add(int column, int index, byte[] bytes) throws SQLException {
    write(ByteBuffer.allocate(Short.BYTES + 6 * Integer.BYTES + id.length).putShort((short) 4).putInt(id.length).put(id)
        .putInt(Integer.BYTES).putInt(column).putInt(Integer.BYTES).putInt(index).putInt(bytes.length).array());
    write(bytes);
  }

  void finish() throws SQLException {
    write(TRAILER);
    copy.endCopy();
  }

  private void write(byte[] bytes) throws SQLException {
    copy.writeToCopy(bytes, 0, bytes.length);
  }

  @Override
  public void close() throws SQLException {
    if (copy.isActive()) {
      copy.cancelCopy();
    }
  }
}
