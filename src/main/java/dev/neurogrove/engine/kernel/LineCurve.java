package dev.neurogrove.engine.kernel;

/** u itself, which is already in its slot. */
final class LineCurve extends Curve {

  @Override
  public void apply(Tile tile, Instructions instructions, int list, int argumentOffset) {}

  @Override
  public void differentiate(Tile tile, Instructions instructions, int list, int argumentOffset, int deltaOffset) {}
}
