package dev.neurogrove.models.diagram;

/** A network laid out from the origin. */
interface Picture {

  double width();

  double height();

  void draw();

  /** Draws one connection for the legend, around the given point. */
  void sample(double x, double y, double weight, boolean shortcut);

  /** A sentence on how to read it, or none. */
  String hint();
}
