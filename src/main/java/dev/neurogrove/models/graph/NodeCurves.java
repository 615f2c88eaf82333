package dev.neurogrove.models.graph;

import static dev.neurogrove.models.graph.Primitive.ABS;
import static dev.neurogrove.models.graph.Primitive.EXP;
import static dev.neurogrove.models.graph.Primitive.FLOOR;
import static dev.neurogrove.models.graph.Primitive.MAXIMUM;
import static dev.neurogrove.models.graph.Primitive.MINIMUM;
import static dev.neurogrove.models.graph.Primitive.PRODUCT;
import static dev.neurogrove.models.graph.Primitive.SIN;
import static dev.neurogrove.models.graph.Routine.Role.CURVE;
import static dev.neurogrove.models.graph.Routine.Role.GUARD;
import static dev.neurogrove.models.graph.Value.constant;

import dev.neurogrove.engine.network.NodeFunction;

/**
 * The curves of the node functions as the engine computes them. Where a curve goes flat, outputs tie and the first
 * label wins, so an export gives the service's labels only if its curves go flat at the same places.
 */
final class NodeCurves {

  private static final double LN_2 = Math.log(2);
  /** The engine's 1 + e^-u is 1 from where e^-u is 2^-24.5. */
  private static final double SATURATION = 24.5 * LN_2;
  /** In the logistic's e^-u = 2^p, the whole part of p stops rising here. Its fraction goes on. */
  private static final double HIGHEST_POWER = 80;
  private static final double GAUSSIAN_FLOOR = 0x1p-60;
  private static final double SINE_LIMIT = 1e6;

  static final Routine LOGISTIC = Routine.ofOne("logistic", CURVE,
      "1 / (1 + e^-u). It is exactly 1 above 16.98, and stays near 2^-80 below -55.8.", NodeCurves::logistic,
      u -> constant(1).over(Value.of(EXP, u.times(-1)).plus(1)));

  private static final Routine TANH = Routine.ofOne("tanh", CURVE, "tanh(u). It is exactly 1 or -1 beyond 8.49.",
      NodeCurves::tanh, u -> constant(2).over(Value.of(EXP, u.times(-2)).plus(1)).plus(-1));

  private static final Routine GAUSSIAN = Routine.ofOne("gaussian", CURVE, "e^(-u u), and at least 2^-60.",
      NodeCurves::flooredBell, NodeCurves::bell);

  private static final Routine THRESHOLDED_GAUSSIAN = Routine.ofOne("thresholded_gaussian", CURVE,
      "e^(-u u), at least 2^-60, and 1 where that reaches 0.5.", u -> thresholded(flooredBell(u)),
      u -> thresholded(bell(u)));

  private static final Routine ELLIOTT =
      Routine.ofOne("elliott", CURVE, "u / (1 + |u|).", NodeCurves::elliott, NodeCurves::elliott);

  private static final Routine SINE = Routine.ofOne("sine", GUARD, "sin(u), and 0 beyond a million.",
      u -> Value.of(SIN, Value.of(ABS, u).above(SINE_LIMIT).select(constant(0), u)), u -> Value.of(SIN, u));

  private NodeCurves() {}

  /** The function's curve at {@code u}, which is {@link NodeFunction#scale} times a plus {@link NodeFunction#shift}. */
  static Value of(NodeFunction function, Value u) {
    return switch (function) {
      case IDENTITY, IDENTITY_PLUS_BIAS, BSB -> u;
      case ELLIOTT -> ELLIOTT.of(u);
      case TANH, TANH_XDIV2 -> TANH.of(u);
      case LOGISTIC, SIGMOID -> LOGISTIC.of(u);
      case GAUSSIAN -> GAUSSIAN.of(u);
      case THRESHOLDED_GAUSSIAN -> THRESHOLDED_GAUSSIAN.of(u);
      case SINE -> SINE.of(u);
      case RECTIFIER -> Value.of(MAXIMUM, constant(0), u);
    };
  }

  /** Both sigmoids start from the distance to their nearer end, which neither overflows nor loses the tail. */
  private static Value logistic(Value u) {
    Value power = Value.of(ABS, u).times(1 / LN_2);
    Value whole = Value.of(FLOOR, power.plus(0.5));
    Value held = power.plus(-1, whole).plus(1, Value.of(MINIMUM, whole, constant(HIGHEST_POWER)));
    Value gap = share(Value.of(EXP, held.times(-LN_2)));
    return u.above(SATURATION).select(constant(1), u.below(0).select(gap, gap.line(-1, 1)));
  }

  private static Value tanh(Value u) {
    Value size = Value.of(ABS, u);
    Value height = size.above(SATURATION / 2).select(constant(1), share(Value.of(EXP, size.times(-2))).line(-2, 1));
    return u.below(0).select(height.times(-1), height);
  }

  private static Value share(Value odds) {
    return odds.over(odds.plus(1));
  }

  private static Value bell(Value u) {
    return Value.of(EXP, Value.of(PRODUCT, u, u).times(-1));
  }

  private static Value flooredBell(Value u) {
    return Value.of(MAXIMUM, bell(u), constant(GAUSSIAN_FLOOR));
  }

  private static Value thresholded(Value bell) {
    return bell.below(0.5).select(bell, constant(1));
  }

  private static Value elliott(Value u) {
    return u.over(Value.of(ABS, u).plus(1));
  }
}
