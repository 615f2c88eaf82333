package dev.neurogrove.datasets.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.builtin.BuiltIn;
import dev.neurogrove.datasets.reading.ReadOptions;
import dev.neurogrove.datasets.reading.SpooledFile;
import dev.neurogrove.datasets.reading.Table;
import dev.neurogrove.datasets.reading.TableReader;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import jakarta.annotation.PostConstruct;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/** Stores a file and the table in it, in one transaction: a refused or broken-off upload leaves nothing. */
@Service
public class Uploads {

  private static final int FILE_BLOCK_BYTES = 1 << 20;
  private static final long SMALL_BYTES = 1 << 20;

  private final DatasetRows rows;
  private final JdbcTemplate jdbc;
  private final TransactionTemplate transaction;
  private final JsonMapper json;
  /** Large uploads take turns, which bounds their memory and their hold on connections. Small ones never wait for them. */
  private final Semaphore largeUploads = new Semaphore(2, true);
  private final Semaphore smallUploads = new Semaphore(2, true);

  Uploads(DatasetRows rows, JdbcTemplate jdbc, TransactionTemplate transaction, JsonMapper json) {
    this.rows = rows;
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.json = json;
  }

  @PostConstruct
  void addBuiltIns() throws IOException {
    for (BuiltIn builtIn : BuiltIn.ALL) {
      if (rows.findId(builtIn.name()).isEmpty()) {
        try (SpooledFile file = SpooledFile.of(new ByteArrayInputStream(builtIn.csv().get().getBytes(UTF_8)))) {
          store(builtIn.name(), builtIn.name(), builtIn, file, ReadOptions.NONE);
        } catch (DuplicateKeyException _) {
          // Another node that started at the same time was first, which is as good.
        }
      }
    }
  }

  /** With no name, the data set is named after its id. */
  public Dataset upload(@Nullable String name, InputStream content, ReadOptions options) throws IOException {
    String id = UUID.randomUUID().toString();
    String chosen = name != null ? name : "dataset-" + id.substring(id.length() - 12);
    Dataset dataset = null;
    try (SpooledFile file = SpooledFile.of(content)) {
      if (rows.findId(chosen).isEmpty()) {
        Semaphore turn = file.bytes() > SMALL_BYTES ? largeUploads : smallUploads;
        turn.acquireUninterruptibly();
        try {
          dataset = store(id, chosen, null, file, options);
        } finally {
          turn.release();
        }
      }
    }
    if (dataset == null) {
      throw ApiException
          .conflict("There is already a data set named " + Texts.quote(chosen) + ". Choose another name.");
    }
    return dataset;
  }

  /** Null if the name is taken. */
  private @Nullable Dataset store(String id, String name, @Nullable BuiltIn builtIn, SpooledFile file,
      ReadOptions options) {
    return transaction.execute(status -> {
      Table table = Objects.requireNonNull(
          jdbc.execute((Connection connection) -> readAndCopy(connection, id, file, options)));
      Dataset dataset = builtIn == null
          ? table.toDataset(id, name, null, table.problem(), file)
          : table.toDataset(id, name, builtIn.description(), builtIn.problem(), file);
      if (rows.insert(id, name, json.writeValueAsString(dataset)) == 0) {
        status.setRollbackOnly();
        return null;
      }
      return dataset;
    });
  }

  /** The database takes the file and its blocks while it is read, on a thread that does not hold up virtual ones. */
  private static Table readAndCopy(Connection connection, String id, SpooledFile file, ReadOptions options)
      throws SQLException {
    BlockQueue blocks = new BlockQueue();
    try (ExecutorService reader = Executors.newSingleThreadExecutor(Thread.ofPlatform().name("upload").factory())) {
      Future<Table> reading = reader.submit(() -> {
        try {
          return TableReader.read(file.path(), options, blocks);
        } finally {
          blocks.end();
        }
      });
      try {
        return copy(connection, id, file, reading, blocks);
      } finally {
        // Where the database failed, the reader would wait for room for ever.
        reading.cancel(true);
      }
    }
  }

  private static Table copy(Connection connection, String id, SpooledFile file, Future<Table> reading,
      BlockQueue blocks) throws SQLException {
    try (BlockCopy copy = new BlockCopy(connection, id); InputStream bytes = Files.newInputStream(file.path())) {
      for (long from = 0; from < file.bytes() && reading.state() != Future.State.FAILED; from += FILE_BLOCK_BYTES) {
        byte[] block = new byte[(int) Math.min(FILE_BLOCK_BYTES, file.bytes() - from)];
        bytes.readNBytes(block, 0, block.length);
        copy.add(Datasets.FILE_COLUMN, (int) (from / FILE_BLOCK_BYTES), block);
        blocks.copyWaiting(copy);
      }
      blocks.copyUntilEnd(copy);
      Table table = reading.get();
      copy.finish();
      return table;
    } catch (ExecutionException failure) {
      throw failure.getCause() instanceof ApiException refusal ? refusal : new IllegalStateException(failure);
    } catch (InterruptedException failure) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(failure);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
