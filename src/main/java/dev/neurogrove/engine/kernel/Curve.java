package dev.neurogrove.engine.kernel;

/**
 * The fixed shape behind a node function: its vector value and its vector derivative. Values are within 1e-5 of the
 * true function, and NaN stays NaN. Stored models depend on where each curve goes flat, and the exports repeat it.
 */
@SuppressWarnings("ClassInitializationDeadlock") // Nothing but these constants reaches a subclass.
public abstract class Curve {

  public static final Curve LINE = new LineCurve();
  public static final Curve TANH = new SigmoidCurve(-1);
  public static final Curve LOGISTIC = new SigmoidCurve(0);
  public static final Curve GAUSSIAN = new GaussianCurve(Float.POSITIVE_INFINITY);
  public static final Curve THRESHOLDED_GAUSSIAN = new GaussianCurve(0.5f);
  public static final Curve ELLIOTT = new ElliottCurve();
  public static final Curve SINE = new SineCurve();
  public static final Curve RECTIFIER = new RectifierCurve();

  Curve() {}

  /**
   * Replaces the targets of a list by their curve. A curve whose derivative needs the argument keeps it
   * {@code argumentOffset} slots further on; an offset of 0 keeps nothing.
   */
  public abstract void apply(Tile tile, Instructions instructions, int list, int argumentOffset);

  /** Multiplies the slots that lie {@code deltaOffset} after the targets by the curve's derivative. */
  public abstract void differentiate(Tile tile, Instructions instructions, int list, int argumentOffset,
      int deltaOffset);
}
