package dev.neurogrove.engine.kernel;

/** u itself, which is already in its slot. */
final class LineCurve extends Curve {

  LineCurve() {
    super(false);
  }

  @Override
  public void apply(Tile tile, int[] slots, int from, int to, int argumentOffset) {}

  @Override
  public void differentiate(Tile tile, int[] slots, int from, int to, int argumentOffset, int deltaOffset) {}

  @Override
  public String export(Formula formula, String u) {
    return u;
  }
}
