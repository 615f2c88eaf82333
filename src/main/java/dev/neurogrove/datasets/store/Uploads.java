package dev.neurogrove.datasets.store;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.builtin.BuiltIn;
import dev.neurogrove.datasets.reading.Table;
import dev.neurogrove.datasets.reading.TableReader;
import dev.neurogrove.datasets.reading.format.OpenFile;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.database.StorageRoom;
import dev.neurogrove.platform.memory.MemoryBudget;
import dev.neurogrove.platform.memory.Reservation;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.FieldError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/** Stores a file and the table in it, in one transaction: a refused or broken-off upload leaves nothing. */
@Service
public class Uploads implements SmartInitializingSingleton {

  private static final int FILE_BLOCK_BYTES = 1 << 20;
  private static final long SMALL_BYTES = 1 << 20;
  /** For a file's first lines, the blocks on their way to the database, and the data set's description. */
  private static final long FIXED_BYTES = 24 << 20;

  private final DatasetRows rows;
  private final JdbcTemplate jdbc;
  private final TransactionTemplate transaction;
  private final JsonMapper json;
  private final MemoryBudget budget;
  private final StorageRoom room;

  /** Large uploads take turns, which bounds their hold on cores and connections. Small ones never wait for them. */
  private final Semaphore largeUploads = new Semaphore(2, true);
  private final Semaphore smallUploads = new Semaphore(2, true);

  Uploads(DatasetRows rows, JdbcTemplate jdbc, TransactionTemplate transaction, JsonMapper json, MemoryBudget budget,
      StorageRoom room) {
    this.rows = rows;
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.json = json;
    this.budget = budget;
    this.room = room;
  }

  /** As late as can be before the first request, since it must wait for Hibernate. */
  @Override
  public void afterSingletonsInstantiated() {
    for (BuiltIn builtIn : BuiltIn.ALL) {
      if (rows.findId(builtIn.name()).isEmpty()) {
        try (SpooledFile file = SpooledFile.of(new ByteArrayInputStream(builtIn.csv().get().getBytes(UTF_8)))) {
          store(builtIn.name(), file, ReadOptions.NONE,
              table -> table.toDataset(builtIn.name(), builtIn.name(), builtIn.description(), builtIn.problem(), file));
        } catch (DuplicateKeyException _) {
          // Another node that started at the same time was first, which is as good.
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
  }

  /** With no name, the data set is named after its id. */
  public Dataset upload(@Nullable String name, IOSupplier<SpooledFile> content, ReadOptions options)
      throws IOException {
    room.require(StorageRoom.Kind.DATASETS);
    String id = UUID.randomUUID().toString();
    String chosen = name != null ? name : "dataset-" + id.substring(id.length() - 12);
    Dataset dataset = null;
    try (SpooledFile file = content.get()) {
      if (rows.findId(chosen).isEmpty()) {
        Semaphore turn = file.bytes() > SMALL_BYTES ? largeUploads : smallUploads;
        turn.acquireUninterruptibly();
        try {
          dataset = store(id, file, options, table -> table.toDataset(id, chosen, null, table.problem(), file));
        } finally {
          turn.release();
        }
      }
    }
    if (dataset == null) {
      throw new ApiException(HttpStatus.CONFLICT, "There is already a data set named " + Texts.quote(chosen)
          + ". Choose another name.", List.of(new FieldError("name", "is taken")));
    }
    return dataset;
  }

  /** Null if the name is taken. The file is read on a thread of its own, which does not hold up virtual ones. */
  private @Nullable Dataset store(String id, SpooledFile file, ReadOptions options, Function<Table, Dataset> naming)
      throws IOException {
    long fixed = OpenFile.isPacked(file) ? FIXED_BYTES : Math.min(FIXED_BYTES, 50 * file.bytes());
    try (Reservation memory = budget.reserve(fixed, "Reading this file");
        ExecutorService thread = Executors.newSingleThreadExecutor(Thread.ofPlatform().name("upload").factory());
        TableReader reader = await(thread.submit(() -> new TableReader(file, options)))) {
      long left = Math.max(budget.largest() / 16, budget.largest() - fixed - reader.workingBytes());
      long forColumns = Math.min(reader.wantedBytes(), Math.min(left, budget.largest() / 3));
      // Starting anew, so that two uploads never each wait for what the other holds.
      memory.resize(0);
      memory.resize(fixed + reader.workingBytes() + forColumns);
      return transaction.execute(status -> {
        BlockQueue blocks = new BlockQueue();
        Future<Table> reading = thread.submit(() -> {
          try {
            return reader.read(blocks, forColumns);
          } finally {
            blocks.end();
          }
        });
        try {
          Dataset dataset = naming.apply(Objects.requireNonNull(
              jdbc.execute((Connection connection) -> copy(connection, id, file, reading, blocks))));
          if (rows.insert(id, dataset.name(), json.writeValueAsString(dataset)) == 0) {
            status.setRollbackOnly();
            return null;
          }
          return dataset;
        } finally {
          // Where the database failed, the reader would wait for room for ever.
          reading.cancel(true);
          thread.close();
        }
      });
    }
  }

  /** The database takes the file and its blocks while it is read. */
  private Table copy(Connection connection, String id, SpooledFile file, Future<Table> reading, BlockQueue blocks)
      throws SQLException {
    try (BlockCopy copy = new BlockCopy(connection, id, bytes -> room.take(StorageRoom.Kind.DATASETS, bytes))) {
      for (long from = 0; from < file.bytes() && reading.state() != Future.State.FAILED; from += FILE_BLOCK_BYTES) {
        copy.append(StoredBlocks.FILE_COLUMN, (int) (from / FILE_BLOCK_BYTES),
            file.content().part(from, FILE_BLOCK_BYTES).first(FILE_BLOCK_BYTES));
        blocks.copyWaiting(copy);
      }
      blocks.copyUntilEnd(copy);
      Table table = await(reading);
      copy.finish();
      return table;
    } catch (InterruptedException failure) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(failure);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static <T> T await(Future<T> work) {
    try {
      return work.get();
    } catch (ExecutionException failure) {
      throw failure.getCause() instanceof UnreadableFile refusal ? refusal : new IllegalStateException(failure);
    } catch (InterruptedException failure) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(failure);
    }
  }
}
