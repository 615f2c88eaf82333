package dev.neurogrove.runs.lifecycle;

/** Ends an attempt that can write no more: its run was taken over, ended or deleted. */
public final class FencedOut extends RuntimeException {

  private static final long serialVersionUID = 1;

  public FencedOut() {
    super("the attempt no longer holds its run", null, false, false);
  }
}
