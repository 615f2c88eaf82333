package dev.neurogrove.engine.fitness.external;

/** Drops a generation that cannot go on without its clients. It is made again once they have answered the round. */
public final class Unanswered extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Round round;

  Unanswered(Round round) {
    super(null, null, false, false);
    this.round = round;
  }

  public Round round() {
    return round;
  }
}
