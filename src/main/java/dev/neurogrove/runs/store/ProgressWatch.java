package dev.neurogrove.runs.store;

import dev.neurogrove.platform.memory.WaitingClients;
import dev.neurogrove.platform.web.Hangups;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Follows experiments for clients that wait, whichever node runs them. One query a tick serves all clients, each of
 * which holds only a parked virtual thread.
 */
@Component
public class ProgressWatch {

  private static final Logger LOG = LoggerFactory.getLogger(ProgressWatch.class);
  private static final Duration TICK = Duration.ofMillis(200);

  private final ProgressRepository repository;
  private final WaitingClients clients;
  private final Set<Subscription> subscriptions = ConcurrentHashMap.newKeySet();
  private final Thread ticker;
  private volatile boolean closing;

  ProgressWatch(ProgressRepository repository, WaitingClients clients) {
    this.clients = clients;
    this.repository = repository;
    ticker = Thread.ofPlatform().daemon().name("progress-watch").start(this::tickUntilClosed);
  }

  /** For the current request. */
  public Subscription subscribe(UUID experimentId) {
    clients.admit();
    Subscription subscription = new Subscription(experimentId);
    subscriptions.add(subscription);
    try {
      subscription.latest = repository.get(experimentId);
      return subscription;
    } catch (RuntimeException e) {
      subscription.close();
      throw e;
    }
  }

  /** Brings the next tick forward, because an experiment may just have ended on this node. */
  public void wake() {
    if (!subscriptions.isEmpty()) {
      LockSupport.unpark(ticker);
    }
  }

  /** Lets waiting clients go, who would otherwise hold up the web server's shutdown. */
  @EventListener(ContextClosedEvent.class)
  void close() {
    closing = true;
  }

  private void tickUntilClosed() {
    while (!closing) {
      LockSupport.parkNanos(TICK.toNanos());
      List<Subscription> current = List.copyOf(subscriptions);
      if (!current.isEmpty()) {
        tick(current);
      }
    }
  }

  private void tick(List<Subscription> current) {
    try {
      Map<UUID, Progress> found = repository
          .byExperiment(current.stream().map(subscription -> subscription.experimentId).collect(Collectors.toSet()));
      for (Subscription subscription : current) {
        subscription.news.clear();
        subscription.news.add(Optional.ofNullable(found.get(subscription.experimentId)));
      }
    } catch (RuntimeException | OutOfMemoryError e) {
      LOG.debug("Could not read the progress of watched experiments", e);
    }
  }

  /** One client's view of one experiment. */
  public final class Subscription implements AutoCloseable {

    private final UUID experimentId;
    private final BlockingQueue<Optional<Progress>> news = new ArrayBlockingQueue<>(1);
    @SuppressWarnings("NullAway.Init")
    private Progress latest;
    private boolean deleted;

    private Subscription(UUID experimentId) {
      this.experimentId = experimentId;
    }

    public Progress latest() {
      return latest;
    }

    public boolean deleted() {
      return deleted;
    }

    /** Waits a moment for news. False once the experiment is done or deleted, the node stops or the client left. */
    public boolean advance() throws InterruptedException {
      if (latest.done() || deleted || closing || Hangups.clientHasLeft()) {
        return false;
      }
      Optional<Progress> next = news.poll(2 * TICK.toMillis(), TimeUnit.MILLISECONDS);
      if (next != null) {
        deleted = next.isEmpty();
        latest = next.orElse(latest);
      }
      return true;
    }

    @Override
    public void close() {
      subscriptions.remove(this);
    }
  }
}
