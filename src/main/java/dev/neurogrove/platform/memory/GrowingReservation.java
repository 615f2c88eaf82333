package dev.neurogrove.platform.memory;

/** Reserves for a job that learns its size as it goes, a step ahead so that it seldom asks the budget. For one thread. */
public final class GrowingReservation {
  private static final long STEP = 1 << 20;

  private final Reservation reservation;
  private long needed;

  public GrowingReservation(Reservation reservation) {
    this.reservation = reservation;
    needed = reservation.bytes();
  }

  public void add(long bytes) {
    needed += bytes;
    if (needed > reservation.bytes()) {
      reservation.resize(needed + STEP);
    }
  }

  /** Gives back what was added, once it is no longer held. */
  public void remove(long bytes) {
    needed -= bytes;
    reservation.resize(Math.min(reservation.bytes(), needed + STEP));
  }
}
