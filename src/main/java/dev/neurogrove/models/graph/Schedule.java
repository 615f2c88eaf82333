package dev.neurogrove.models.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * All that some results depend on. A dead neuron is not among it.
 *
 * @param values each after its operands
 * @param shared those that are used more than once, where being a result is one use
 */
public record Schedule(List<Value> values, Set<Value> shared) {

  private record Visit(Value value, Iterator<Value> operands) {}

  /** Has a stack of its own, since a cascade can be deeper than a thread's. */
  public static Schedule of(List<Value> results) {
    Schedule schedule = new Schedule(new ArrayList<>(), new HashSet<>());
    Set<Value> seen = new HashSet<>();
    Deque<Visit> path = new ArrayDeque<>();
    Iterator<Value> remaining = results.iterator();
    while (!path.isEmpty() || remaining.hasNext()) {
      Iterator<Value> next = path.isEmpty() ? remaining : path.getFirst().operands();
      if (next.hasNext()) {
        Value value = next.next();
        if (seen.add(value)) {
          path.push(new Visit(value, value.operands().iterator()));
        } else {
          schedule.shared.add(value);
        }
      } else {
        schedule.values.add(path.pop().value());
      }
    }
    return schedule;
  }

  /** Those that the values call, in the order of their first use. */
  public List<Routine> routines() {
    return values.stream().map(Value::operation).filter(Operation.Call.class::isInstance)
        .map(call -> ((Operation.Call) call).routine()).distinct().toList();
  }

  public boolean uses(Operation operation) {
    return values.stream().anyMatch(value -> value.operation().equals(operation));
  }
}
