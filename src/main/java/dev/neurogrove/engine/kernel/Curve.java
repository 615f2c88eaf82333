package dev.neurogrove.engine.kernel;

/**
 * The fixed shape behind a node function: its vector value, its vector derivative and its ONNX form. Values are within
 * 1e-5 of the true function, and NaN stays NaN.
 */
public abstract class Curve {

  public static final Curve LINE = new LineCurve();
  public static final Curve TANH = new SigmoidCurve("Tanh", 1, -1);
  public static final Curve LOGISTIC = new SigmoidCurve("Sigmoid", 0.5f, 0);
  public static final Curve GAUSSIAN = new GaussianCurve(Float.POSITIVE_INFINITY);
  public static final Curve THRESHOLDED_GAUSSIAN = new GaussianCurve(0.5f);
  public static final Curve ELLIOTT = new ElliottCurve();
  public static final Curve SINE = new SineCurve();
  public static final Curve RECTIFIER = new RectifierCurve();

  /** All ones where the derivative needs the argument: a mask, as a branch on a random function mispredicts. */
  private final int keepsArgument;

  Curve(boolean needsArgument) {
    keepsArgument = needsArgument ? -1 : 0;
  }

  /** Where the argument goes: into the value's own slot, or so far after it if the derivative needs it. */
  public final int argumentSlot(int value, int offset) {
    return value + (offset & keepsArgument);
  }

  /** Sets the listed slots, from {@code from} up to {@code to}, to the curve of their {@link #argumentSlot}. */
  public abstract void apply(Tile tile, int[] slots, int from, int to, int argumentOffset);

  /** Multiplies the slots that lie {@code deltaOffset} after the listed ones by the curve's derivative. */
  public abstract void differentiate(Tile tile, int[] slots, int from, int to, int argumentOffset, int deltaOffset);

  /** Adds the curve of the named value to a formula, and returns the name of the result. */
  public abstract String export(Formula formula, String u);
}
