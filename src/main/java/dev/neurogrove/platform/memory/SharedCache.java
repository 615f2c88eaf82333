package dev.neurogrove.platform.memory;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Values that are costly to make, such as parsed models. Each is made once and counted once, however many use it at a
 * time. One that nobody uses stays until the budget wants its memory. The budget's lock guards all counts here.
 */
public final class SharedCache<K, V> {

  /** What an entry costs beside its value, which keeps the number of tiny values in bounds. */
  private static final long ENTRY_BYTES = 16 << 10;

  private final MemoryBudget budget;
  private final Map<K, Entry> entries = new HashMap<>();

  SharedCache(MemoryBudget budget) {
    this.budget = budget;
  }

  /**
   * The key's value, which stays counted until the lease is closed. The loader gets a reservation, which it resizes to
   * its peak before it allocates, and to what the value keeps before it returns.
   */
  public Lease<V> get(K key, String purpose, Function<Reservation, V> loader) {
    Entry entry;
    synchronized (budget) {
      entry = entries.computeIfAbsent(key, _ -> new Entry(key, purpose));
      entry.users++;
      budget.setIdle(entry, false);
    }
    Thread user = Thread.currentThread();
    V value;
    try {
      value = entry.load(loader);
    } catch (RuntimeException | Error e) {
      entry.leave();
      throw e;
    }
    boolean large = budget.isLarge(entry.memory.bytes());
    if (large) {
      budget.hold(user);
    }
    budget.disown(entry.memory);
    return new Lease<>(value, () -> {
      synchronized (budget) {
        entry.leave();
        if (large) {
          budget.letGo(user);
        }
      }
    });
  }

  /** One use of a cached value. */
  public static final class Lease<V> implements AutoCloseable {

    private final V value;
    private @Nullable Runnable release;

    private Lease(V value, Runnable release) {
      this.value = value;
      this.release = release;
    }

    public V value() {
      return value;
    }

    /** The value, held until the current request's answer has been written. */
    public V untilAnswered() {
      Reservation.whenAnswered(this::close);
      return value;
    }

    @Override
    public synchronized void close() {
      if (release != null) {
        release.run();
        release = null;
      }
    }
  }

  private final class Entry implements MemoryBudget.Evictable {

    private final K key;
    private final Reservation memory;
    private volatile @Nullable V value;
    private int users;

    Entry(K key, String purpose) {
      this.key = key;
      memory = new Reservation(budget, purpose);
    }

    /** Later users wait here for the first. If it fails, the next one tries for itself. */
    synchronized V load(Function<Reservation, V> loader) {
      if (value == null) {
        try {
          V made = loader.apply(memory);
          memory.resize(Math.max(memory.bytes(), ENTRY_BYTES));
          value = made;
        } finally {
          if (value == null) {
            memory.resize(0);
          }
        }
      }
      return Objects.requireNonNull(value);
    }

    void leave() {
      synchronized (budget) {
        if (--users == 0 && value == null) {
          forget();
        } else if (users == 0) {
          budget.setIdle(this, true);
        }
      }
    }

    @Override
    public Reservation memory() {
      return memory;
    }

    @Override
    public void forget() {
      entries.remove(key);
    }
  }
}
