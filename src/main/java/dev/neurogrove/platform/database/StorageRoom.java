package dev.neurogrove.platform.database;

import dev.neurogrove.platform.web.ApiException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/**
 * Stops new data before it fills the embedded database's disk. An external database's disk cannot be seen from here,
 * so there is always room until the database itself says otherwise.
 *
 * <p>
 * Deleting rows leaves free pages inside their tables, and seldom a smaller file. So when the disk is down to its
 * reserve, the tables are vacuumed, and writing goes on for as long as they have free pages.
 */
@Component
public final class StorageRoom implements AutoCloseable {

  /** What is to be stored. Each kind can reuse only the pages of its own tables. */
  public enum Kind {
    DATASETS("dataset_block"),
    RUNS("run,model,generation_block,checkpoint");

    private final String tables;

    Kind(String tables) {
      this.tables = tables;
    }
  }

  private static final Logger LOG = LoggerFactory.getLogger(StorageRoom.class);
  private static final Duration CHECK_INTERVAL = Duration.ofSeconds(1);
  /** Less than this is the slack that any table has. */
  private static final long LEAST_REUSABLE_BYTES = 4L << 20;
  /** For this session alone, so that a dump of the database names no extension. */
  private static final String DEFINE_FREE_SPACE = """
      create function pg_temp.free_space(regclass, bigint) returns smallint
      as '$libdir/pg_freespacemap', 'pg_freespace' language c strict""";
  /** Whole pages only: the gaps between rows are of no use to large ones. */
  private static final String REUSABLE_BYTES = """
      select 8192 * count(*) from pg_class, unnest(array[oid, reltoastrelid]) as relation,
        generate_series(0, pg_relation_size(relation) / 8192 - 1) as page
      where relname = any (string_to_array(?, ',')) and relkind = 'r' and pg_temp.free_space(relation, page) > 8000""";

  private final @Nullable Disk disk;
  private final Connections connections;
  private final Map<Kind, Long> reusable = new ConcurrentHashMap<>();
  private final ScheduledExecutorService watch =
      Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().daemon().name("storage-watch").factory());
  private @Nullable String measuredAt;

  @SuppressWarnings("FutureReturnValueIgnored")
  StorageRoom(Optional<EmbeddedDatabase> embedded, Connections connections) {
    this.connections = connections;
    disk = embedded.map(EmbeddedDatabase::disk).orElse(null);
    if (disk != null) {
      Disk watched = disk;
      watch.scheduleWithFixedDelay(() -> check(watched), CHECK_INTERVAL.toMillis(), CHECK_INTERVAL.toMillis(),
          TimeUnit.MILLISECONDS);
    }
  }

  /** The refusal for any disk that is full. */
  public static ApiException full(String reason) {
    return new ApiException(HttpStatus.INSUFFICIENT_STORAGE, reason + " Nothing of this request was stored. Delete "
        + "experiments or data sets, or free some of the disk, and try again. GET /api/v1/storage lists what is stored.");
  }

  /** Cheap enough to ask before every megabyte. */
  public boolean has(Kind kind) {
    if (disk == null) {
      return true;
    }
    long free = disk.free();
    return free >= disk.reserve()
        || (free >= disk.reserve() / 2 && reusable.getOrDefault(kind, 0L) >= LEAST_REUSABLE_BYTES);
  }

  /** Refuses with 507 unless there is room. */
  public void require(Kind kind) {
    if (disk != null && !has(kind)) {
      throw full("The database's disk has " + (disk.free() >> 20) + " MB left, and " + (disk.reserve() >> 20)
          + " MB are kept free.");
    }
  }

  /**
   * Requires room for bytes that are about to be written. They are counted against the free pages at once, since a
   * writer could otherwise spend the same pages many times over before they are next measured.
   */
  public void take(Kind kind, long bytes) {
    require(kind);
    reusable.computeIfPresent(kind, (_, left) -> left - bytes);
  }

  /** What the disk has left, if it can be seen. */
  public @Nullable Long freeBytes() {
    return disk == null ? null : disk.free();
  }

  private void check(Disk watched) {
    try {
      watched.releaseBallastIfFull();
      watched.layBallastIfRoomy();
      if (watched.free() < watched.reserve()) {
        reclaim(watched);
      } else if (measuredAt != null) {
        LOG.info("The database's disk has room again");
        measuredAt = null;
        reusable.clear();
      }
    } catch (IOException | SQLException | RuntimeException | OutOfMemoryError e) {
      LOG.debug("Could not check the database's disk", e);
    }
  }

  private void reclaim(Disk watched) throws SQLException {
    try (Connection connection = connections.open()) {
      JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
      String now = jdbc.queryForObject("select pg_current_wal_insert_lsn()::text", String.class);
      if (measuredAt == null) {
        LOG.warn("The database's disk has only {} MB left. Uploads, submissions and runs go on only as far as deleted "
            + "data has left room.", watched.free() >> 20);
      } else if (measuredAt.equals(now)) {
        return;
      }
      measuredAt = now;
      jdbc.execute(DEFINE_FREE_SPACE);
      for (Kind kind : List.of(Kind.values())) {
        jdbc.execute("vacuum (skip_locked, index_cleanup on) " + kind.tables);
        reusable.put(kind, jdbc.queryForObject(REUSABLE_BYTES, (row, _) -> row.getLong(1), kind.tables));
      }
    }
  }

  @Override
  public void close() {
    watch.shutdownNow();
  }
}
