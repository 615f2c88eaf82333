package dev.neurogrove.engine.vectors;

/**
 * Loop steps that C2 cannot see through. It splits a loop with a constant step into a pre-loop, an unrolled loop and
 * a post-loop, whose set-up costs more than the handful of turns that most loops here take.
 */
@SuppressWarnings("NonFinalStaticField")
public final class Loops {

  public static int one = 1;

  private Loops() {}
}
