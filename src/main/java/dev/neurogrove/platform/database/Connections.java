package dev.neurogrove.platform.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/**
 * Opens all of this node's connections, for its pools too, and drops them all when they have silently died, as in a
 * failover. No timeout on a statement could tell that, since some rightly take minutes. So one more connection is
 * asked a trivial question every few seconds, and stands for the rest.
 */
public final class Connections implements AutoCloseable {

  private static final Logger LOG = LoggerFactory.getLogger(Connections.class);

  private final Set<Connection> opened = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
  private final Duration silence;
  private final Thread watch = Thread.ofPlatform().daemon().name("connection-watch").unstarted(this::watchUntilClosed);
  private final DelegatingDataSource source = new Remembering();
  private volatile boolean closed;

  /** @param silence how long the trivial question may go unanswered */
  Connections(Duration silence) {
    this.silence = silence;
  }

  /** Gives the source for the pools. */
  DataSource openFrom(DataSource driver) {
    source.setTargetDataSource(driver);
    watch.start();
    return source;
  }

  /** A new connection outside any pool. */
  public Connection open() throws SQLException {
    return source.getConnection();
  }

  private void watchUntilClosed() {
    while (!closed) {
      try (Connection probe = open()) {
        askUntilFailure(probe);
      } catch (SQLException | RuntimeException | OutOfMemoryError e) {
        LOG.debug("Could not watch the database's connections", e);
      }
      pause();
    }
  }

  private void askUntilFailure(Connection probe) throws SQLException {
    probe.setNetworkTimeout(Runnable::run, (int) silence.toMillis());
    try (Statement question = probe.createStatement()) {
      while (!closed) {
        question.execute("select");
        pause();
      }
    } catch (SQLException e) {
      // A server that ends a session says so, with another state, and would say so to the others.
      if (DatabaseErrors.connectionLost(e)) {
        LOG.warn("The database's connections are dead, and are opened anew: {}", e.getMessage());
        List.of(opened.toArray(new Connection[0])).forEach(Connections::abort);
      }
    }
  }

  /** On a thread of its own, since closing an encrypted connection waits for whoever is writing to it. */
  private static void abort(Connection connection) {
    try {
      connection.abort(Thread::startVirtualThread);
    } catch (SQLException e) {
      LOG.debug("Could not drop a connection", e);
    }
  }

  private void pause() {
    if (!closed) {
      LockSupport.parkNanos(silence.toNanos() / 4);
    }
  }

  @Override
  public void close() {
    closed = true;
    LockSupport.unpark(watch);
  }

  private final class Remembering extends DelegatingDataSource {

    @Override
    public Connection getConnection() throws SQLException {
      Connection connection = super.getConnection();
      opened.add(connection);
      return connection;
    }

    /** The driver was given the same credentials. */
    @Override
    public Connection getConnection(String username, String password) throws SQLException {
      return getConnection();
    }
  }
}
