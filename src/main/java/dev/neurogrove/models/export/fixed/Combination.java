package dev.neurogrove.models.export.fixed;

import dev.neurogrove.models.export.fixed.Instruction.Operand;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A real number as a weighted sum of a program's integers, which costs nothing until an instruction needs it.
 *
 * @param worth by operand, what one of its units adds to the number
 * @param bound the largest size that the number had on the run's rows, or more
 */
record Combination(Map<Operand, Double> worth, double bound) {

  static Combination of(Operand operand, double worth, double bound) {
    return new Combination(Map.of(operand, worth), bound);
  }

  static Combination sum(List<Combination> parts, double... factors) {
    Map<Operand, Double> worth = new LinkedHashMap<>();
    double bound = 0;
    for (int i = 0; i < factors.length; i++) {
      double factor = factors[i];
      parts.get(i).worth().forEach((operand, each) -> worth.merge(operand, factor * each, Double::sum));
      bound += Math.abs(factor) * parts.get(i).bound();
    }
    worth.values().removeIf(each -> each == 0);
    return new Combination(worth, bound);
  }

  Combination times(double factor) {
    return sum(List.of(this), factor);
  }

  Combination plus(double factor, Combination other) {
    return sum(List.of(this, other), 1, factor);
  }

  Combination within(double seenBound) {
    return new Combination(worth, seenBound);
  }

  /** For a combination of one operand. */
  Map.Entry<Operand, Double> only() {
    return worth.entrySet().iterator().next();
  }
}
