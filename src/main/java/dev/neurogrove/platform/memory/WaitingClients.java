package dev.neurogrove.platform.memory;

import dev.neurogrove.platform.web.ApiException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Places for requests that wait for news. They may stay for a day, so they get only a part of the budget. */
@Component
public final class WaitingClients {

  /** A waiting request's buffers and stack. */
  private static final long BYTES_EACH = 100_000;

  private final MemoryBudget budget;
  private final int most;
  private final Semaphore places;

  WaitingClients(MemoryBudget budget) {
    this.budget = budget;
    most = (int) Math.min(2000, budget.capacity() / 5 / BYTES_EACH);
    places = new Semaphore(most);
  }

  /** Gives the current request a place until it is answered, or refuses with 429. */
  public void admit() {
    if (!places.tryAcquire()) {
      throw new ApiException(HttpStatus.TOO_MANY_REQUESTS, "This node already has " + most + " waiting requests and "
          + "open event streams.").retryAfter(Duration.ofSeconds(5));
    }
    Reservation.whenAnswered(places::release);
    budget.reserve(BYTES_EACH, "Waiting for news").untilAnswered();
  }
}
