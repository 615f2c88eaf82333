package dev.neurogrove.platform.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/**
 * Passes on to this node what any node's statement says with {@code pg_notify('neurogrove', 'TOPIC DETAIL')}. A signal
 * only saves waiting. It is lost while the database is away, or behind a pooler, so whoever listens also polls.
 */
@Component
public class Signals implements SmartLifecycle {
  private static final Logger LOG = LoggerFactory.getLogger(Signals.class);
  private static final Duration PAUSE = Duration.ofSeconds(1);

  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private final Connections connections;
  private volatile boolean running;

  private record Listener(String prefix, Consumer<String> action) {}

  Signals(Connections connections) {
    this.connections = connections;
  }

  /** The action gets each signal's detail. It runs on the one listening thread, so it must not wait. */
  public void on(String topic, Consumer<String> action) {
    listeners.add(new Listener(topic + " ", action));
  }

  private void listenUntilStopped() {
    while (running) {
      try (Connection connection = connections.open(); Statement statement = connection.createStatement()) {
        statement.execute("listen neurogrove");
        PGConnection postgres = connection.unwrap(PGConnection.class);
        while (running) {
          for (PGNotification signal : postgres.getNotifications((int) PAUSE.toMillis())) {
            pass(signal.getParameter());
          }
        }
      } catch (SQLException | RuntimeException | OutOfMemoryError e) {
        LOG.debug("Could not listen for signals", e);
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }

  private void pass(String signal) {
    for (Listener listener : listeners) {
      if (signal.startsWith(listener.prefix())) {
        listener.action().accept(signal.substring(listener.prefix().length()));
      }
    }
  }

  @Override
  public void start() {
    running = true;
    Thread.ofPlatform().daemon().name("signals").start(this::listenUntilStopped);
  }

  @Override
  public void stop() {
    running = false;
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  @Override
  public boolean isPauseable() {
    return false;
  }
}
