package dev.neurogrove.engine.evolution;

/** An error of the run's own, which another attempt would meet again. The message tells the user what to change. */
public final class RunFailure extends RuntimeException {

  private static final long serialVersionUID = 1;

  public RunFailure(String message) {
    super(message);
  }
}
