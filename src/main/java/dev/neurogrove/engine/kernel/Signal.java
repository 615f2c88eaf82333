package dev.neurogrove.engine.kernel;

import dev.neurogrove.engine.kernel.Circuit.Gate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A quantity in a {@link Circuit}, with one single-precision value in each lane. Its methods compute nothing: they add
 * to the circuit. A signal stands for {@code factor * gate + offset}, so that most constants cost no operation.
 */
public final class Signal {
  private final Circuit circuit;
  private final Gate gate;
  private final double factor;
  private final double offset;
  private @Nullable Gate settled;
  private @Nullable Signal sine;

  Signal(Circuit circuit, Gate gate, double factor, double offset) {
    this.circuit = circuit;
    this.gate = gate;
    this.factor = factor;
    this.offset = offset;
  }

  public Signal plus(double constant) {
    return new Signal(circuit, gate, factor, offset + constant);
  }

  public Signal times(double constant) {
    return new Signal(circuit, gate, factor * constant, offset * constant);
  }

  public Signal plus(Signal other) {
    return circuit.add(LaneOperation.SUM, List.of(gate, other.gate), factor, other.factor, offset + other.offset);
  }

  public Signal minus(Signal other) {
    return plus(other.times(-1));
  }

  public Signal times(Signal other) {
    return circuit.add(LaneOperation.PRODUCT, List.of(unscaled(), other.unscaled())).times(scale() * other.scale());
  }

  public Signal over(Signal other) {
    return circuit.add(LaneOperation.QUOTIENT, List.of(unscaled(), other.unscaled())).times(scale() / other.scale());
  }

  public Signal squared() {
    return times(this);
  }

  public Signal abs() {
    return circuit.add(LaneOperation.MAGNITUDE, List.of(unscaled())).times(Math.abs(scale()));
  }

  /** Of the magnitude. */
  public Signal sqrt() {
    return circuit.add(LaneOperation.MAGNITUDE, List.of(settled()), 1);
  }

  public Signal sin() {
    if (sine == null) {
      sine = through(Curve.SINE);
    }
    return sine;
  }

  public Signal cos() {
    return plus(Math.PI / 2).sin();
  }

  public Signal through(Curve curve) {
    return circuit.add(curve, settled());
  }

  public Signal clamp(double low, double high) {
    return circuit.add(LaneOperation.CLAMP, List.of(settled()), low, high);
  }

  /** The same angle, between -π and π. */
  public Signal wrapped() {
    // Each stage is settled, since the rounding is what finds the whole turns.
    Gate shifted = new Signal(circuit, settled(), 0.5 / Math.PI, Exponential.ROUNDER).settled();
    Signal turns = new Signal(circuit, shifted, 1, -Exponential.ROUNDER);
    return plus(new Signal(circuit, turns.settled(), -2 * Math.PI, 0));
  }

  /** The first number where this exceeds the threshold, and the second elsewhere, as for NaN. */
  public Signal ifAbove(double threshold, double then, double otherwise) {
    return circuit.add(LaneOperation.THRESHOLD, List.of(settled()), threshold, then, otherwise);
  }

  public Signal ifAbove(double threshold, Signal then, Signal otherwise) {
    return circuit.add(LaneOperation.CHOICE, List.of(settled(), Circuit.ONES, then.settled(), otherwise.settled()),
        threshold - 1);
  }

  public Signal ifAbove(Signal other, Signal then, Signal otherwise) {
    return circuit.add(LaneOperation.CHOICE, List.of(settled(), other.settled(), then.settled(), otherwise.settled()));
  }

  public Signal max(Signal other) {
    return other.ifAbove(this, other, this);
  }

  /** The same number in every lane. */
  public Signal constant(double value) {
    return new Signal(circuit, Circuit.ONES, value, 0);
  }

  /** A gate that holds this very value. */
  Gate settled() {
    if (settled == null) {
      settled = factor == 1 && offset == 0 ? gate : line();
    }
    return settled;
  }

  /** A new gate that holds this value. */
  Gate line() {
    return circuit.add(LaneOperation.LINE, List.of(gate), factor, offset).gate;
  }

  /** This is {@code scale() * unscaled()}. */
  private Gate unscaled() {
    return offset == 0 ? gate : settled();
  }

  private double scale() {
    return offset == 0 ? factor : 1;
  }
}
