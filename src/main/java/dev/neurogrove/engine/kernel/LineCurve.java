package dev.neurogrove.engine.kernel;

/** u itself, which is already in its slot. */
final class LineCurve extends Curve {

  LineCurve() {
    super(false);
  }

  @Override
  void values(long arguments, long values, int bytes) {}

  @Override
  void derivatives(long arguments, long values, long deltas, int bytes) {}

  @Override
  public String export(Formula formula, String u) {
    return u;
  }
}
