package dev.neurogrove.engine.parallel;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** The threads that a run may use, and the way to stop it. Results never depend on how many there are. */
public interface Workers {

  /** Runs everything on the calling thread and never stops. */
  Workers CALLER = new Workers() {
    @Override
    public void forEach(int count, IntConsumer task) {
      for (int index = 0; index < count; index++) {
        task.accept(index);
      }
    }

    @Override
    public void checkInterrupted() {}
  };

  /**
   * Runs the task once for each index below {@code count}, on the calling thread and any idle ones, and returns when
   * all have ended. Indices are handed out in order, calls may nest, and the first exception is rethrown. A thread
   * that waits here runs no other call's tasks, because the kernels keep their scratch memory per thread.
   */
  void forEach(int count, IntConsumer task);

  /** Throws {@link RunInterrupted} once the run must stop. Cheap: long work calls it every few milliseconds. */
  void checkInterrupted();

  /** Like {@link #forEach}, with the results collected by index. */
  @SuppressWarnings("unchecked")
  default <T> List<T> map(int count, IntFunction<T> task) {
    Object[] results = new Object[count];
    forEach(count, index -> results[index] = task.apply(index));
    return (List<T>) Arrays.asList(results);
  }
}
