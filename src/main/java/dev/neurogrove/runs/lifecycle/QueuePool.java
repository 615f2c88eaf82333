package dev.neurogrove.runs.lifecycle;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** The queue has connections of its own, so that no load on the API can hold up a claim or a heartbeat. */
@Component
public final class QueuePool implements AutoCloseable {

  private final HikariDataSource pool;

  QueuePool(DataSource dataSource) throws SQLException {
    HikariDataSource main = dataSource.unwrap(HikariDataSource.class);
    HikariConfig config = new HikariConfig();
    main.copyStateTo(config);
    config.setPoolName("queue");
    config.setMaximumPoolSize(4);
    config.setMinimumIdle(1);
    // Nothing written here needs to wait for the disk: an attempt whose claim a crash forgets is fenced out.
    config.setConnectionInitSql(main.getConnectionInitSql() + "; set synchronous_commit = off");
    pool = new HikariDataSource(config);
  }

  public DataSource dataSource() {
    return pool;
  }

  @Override
  public void close() {
    pool.close();
  }
}
