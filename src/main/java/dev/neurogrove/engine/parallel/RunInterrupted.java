package dev.neurogrove.engine.parallel;

/** Unwinds an unfinished generation. The state from before that generation stays whole. */
public final class RunInterrupted extends RuntimeException {

  private static final long serialVersionUID = 1;

  public RunInterrupted() {
    super("the run was interrupted", null, false, false);
  }
}
