package dev.neurogrove.platform.memory;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** A part of the {@link MemoryBudget}, held until it is closed. Any thread may close it, and more than once. */
public final class Reservation implements AutoCloseable {

  private final MemoryBudget budget;
  private final String purpose;
  private volatile long bytes;
  /** The thread that last made it grow. */
  private @Nullable Thread holder;

  Reservation(MemoryBudget budget, String purpose) {
    this.budget = budget;
    this.purpose = purpose;
  }

  public long bytes() {
    return bytes;
  }

  /** Shrinks at once. Grows as {@link MemoryBudget#reserve} does, and keeps its size if that is refused. */
  public void resize(long total) {
    budget.resize(this, total);
  }

  /** Closes when the current request's answer has been written, which is after its controller has returned. */
  public Reservation untilAnswered() {
    whenAnswered(this::close);
    return this;
  }

  @Override
  public void close() {
    resize(0);
  }

  static void whenAnswered(Runnable release) {
    RequestContextHolder.currentRequestAttributes().registerDestructionCallback(UUID.randomUUID().toString(),
        release, RequestAttributes.SCOPE_REQUEST);
  }

  @Nullable
  Thread replaceHolder(@Nullable Thread next) {
    Thread before = holder;
    holder = next;
    return before;
  }

  String purpose() {
    return purpose;
  }

  void setBytes(long bytes) {
    this.bytes = bytes;
  }
}
