package dev.neurogrove.platform.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/**
 * The pool has one timeout for two cases. It is short, so that a database that is away gets a quick 503, and this waits
 * on where the pool is merely busy.
 */
final class PatientDataSource extends DelegatingDataSource {

  private static final int TIMEOUTS = 10;

  PatientDataSource(DataSource pool) {
    super(pool);
  }

  @Override
  public Connection getConnection() throws SQLException {
    for (int timeouts = 1;; timeouts++) {
      try {
        return super.getConnection();
      } catch (SQLTransientConnectionException e) {
        // The pool gives its last failure to connect as the cause.
        if (e.getCause() != null || timeouts == TIMEOUTS) {
          throw e;
        }
      }
    }
  }
}
