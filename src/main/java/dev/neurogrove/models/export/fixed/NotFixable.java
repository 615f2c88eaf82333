package dev.neurogrove.models.export.fixed;

/** Why a model cannot be held in fixed point, as the end of a sentence for the user. */
public final class NotFixable extends RuntimeException {

  private static final long serialVersionUID = 1;

  public NotFixable(String reason) {
    super(reason);
  }
}
