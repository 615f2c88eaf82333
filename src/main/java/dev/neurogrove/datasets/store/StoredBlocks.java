package dev.neurogrove.datasets.store;

import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnLoader;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads a data set's blocks a megabyte at a time, so that a slow reader holds neither much memory nor a connection. */
@Component
public class StoredBlocks {

  static final int FILE_COLUMN = -1;

  private static final int FETCHED_PIECES = 128;
  /** The memory that going through pieces takes: the driver's copy, which may be in hexadecimal, and ours. */
  public static final long FETCHED_BYTES = 3L * FETCHED_PIECES * Block.PIECE_BYTES;

  /** A part of a block, with its index among the parts. */
  public record Piece(int column, int block, int index, byte[] bytes) {}

  private final JdbcClient jdbc;

  StoredBlocks(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** By column, and then in order. */
  public Iterable<Piece> pieces(Dataset dataset, int[] columns, int firstBlock, int lastBlock) {
    return () -> new Iterator<>() {
      private Iterator<Piece> fetched = Collections.emptyIterator();
      private Piece last = new Piece(columns[0], firstBlock, -1, new byte[0]);
      private boolean more = true;

      @Override
      public boolean hasNext() {
        if (more && !fetched.hasNext()) {
          List<Piece> batch = fetch(dataset, columns, firstBlock, lastBlock, last);
          more = batch.size() > FETCHED_PIECES;
          fetched = batch.stream().limit(FETCHED_PIECES).iterator();
        }
        return fetched.hasNext();
      }

      @Override
      public Piece next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        last = fetched.next();
        return last;
      }
    };
  }

  /** One more than is wanted, which tells the end of the pieces from a data set that was deleted meanwhile. */
  private List<Piece> fetch(Dataset dataset, int[] columns, int firstBlock, int lastBlock, Piece after) {
    List<Piece> batch = jdbc.sql("""
        select column_index, block_index, piece, bytes from dataset_block
        where dataset_id = ? and column_index = any(?) and block_index between ? and ?
          and (column_index, block_index, piece) > (?, ?, ?)
        order by column_index, block_index, piece limit ?""")
        .params(dataset.id(), IntStream.of(columns).filter(column -> column >= after.column).toArray(), firstBlock,
            lastBlock, after.column, after.block, after.index, FETCHED_PIECES + 1)
        .query((row, _) -> new Piece(row.getInt(1), row.getInt(2), row.getInt(3), row.getBytes(4))).list();
    if (batch.isEmpty()) {
      throw ApiException.notFound("data set", Texts.quote(dataset.name()));
    }
    return batch;
  }

  /** A column's labels, and then its cells. */
  Column column(Dataset dataset, int index) {
    ColumnLoader loader = new ColumnLoader(dataset.columns().get(index).type(), dataset.rows());
    ByteArrayOutputStream block = new ByteArrayOutputStream();
    for (Piece piece : pieces(dataset, new int[]{index}, Block.LABELS, Integer.MAX_VALUE)) {
      if (piece.index == 0 && block.size() > 0) {
        loader.add(Block.decode(block.toByteArray()));
        block.reset();
      }
      block.writeBytes(piece.bytes);
    }
    loader.add(Block.decode(block.toByteArray()));
    return loader.column();
  }

  /** The file as it was uploaded. */
  @SuppressWarnings("JdkObsolete")
  public InputStream file(Dataset dataset) {
    Iterator<Piece> pieces = pieces(dataset, new int[]{FILE_COLUMN}, 0, Integer.MAX_VALUE).iterator();
    return new SequenceInputStream(new Enumeration<InputStream>() {
      @Override
      public boolean hasMoreElements() {
        return pieces.hasNext();
      }

      @Override
      public InputStream nextElement() {
        return new ByteArrayInputStream(pieces.next().bytes);
      }
    });
  }
}
