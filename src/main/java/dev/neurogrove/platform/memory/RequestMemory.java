package dev.neurogrove.platform.memory;

import static org.springframework.web.context.request.RequestAttributes.SCOPE_REQUEST;

import java.util.Optional;
import org.springframework.web.context.request.RequestContextHolder;

/**
 * Memory for a request that does one thing many times in a row. It keeps the most that any of them has needed, and so
 * waits its turn once, and not each time.
 */
public record RequestMemory(MemoryBudget budget, String purpose) {

  /** Until the current request is answered. Outside a request it does nothing. */
  public void keep(long bytes) {
    kept().ifPresentOrElse(kept -> kept.resize(Math.max(kept.bytes(), bytes)),
        () -> Optional.ofNullable(RequestContextHolder.getRequestAttributes()).ifPresent(
            request -> request.setAttribute(purpose, budget.reserve(bytes, purpose).untilAnswered(), SCOPE_REQUEST)));
  }

  /** For one time only: whatever it needs beyond what is kept. */
  public Reservation borrow(long bytes) {
    return budget.reserve(Math.max(0, bytes - kept().map(Reservation::bytes).orElse(0L)), purpose);
  }

  private Optional<Reservation> kept() {
    return Optional.ofNullable(RequestContextHolder.getRequestAttributes())
        .map(request -> (Reservation) request.getAttribute(purpose, SCOPE_REQUEST));
  }
}
