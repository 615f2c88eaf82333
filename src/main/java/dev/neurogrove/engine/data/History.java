package dev.neurogrove.engine.data;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * What the rows of a forecast take from the past of their series, each as {@code [output][row]}. A network learns how
 * far the target lies from a base, in units of a scale, so that a trend never takes it out of the range that it knows.
 * {@link Patterns#value} undoes that.
 *
 * @param naive by name, the outputs of a network that would forecast by a trivial rule, such as "last value"
 */
public record History(double[][] bases, double[][] scales, Map<String, float[][]> naive) {

  History select(int[] chosen) {
    Map<String, float[][]> selected = new LinkedHashMap<>();
    naive.forEach((name, outputs) -> selected.put(name, Patterns.select(outputs, chosen)));
    return new History(select(bases, chosen), select(scales, chosen), selected);
  }

  History followedBy(History more) {
    Map<String, float[][]> joined = new LinkedHashMap<>();
    naive.forEach((name, outputs) -> {
      float[][] others = more.naive.get(name);
      if (others != null) {
        joined.put(name, Patterns.join(outputs, bases[0].length, others, more.bases[0].length));
      }
    });
    return new History(join(bases, more.bases), join(scales, more.scales), joined);
  }

  private static double[][] select(double[][] columns, int[] chosen) {
    return Arrays.stream(columns).map(column -> Arrays.stream(chosen).mapToDouble(row -> column[row]).toArray())
        .toArray(double[][]::new);
  }

  private static double[][] join(double[][] columns, double[][] more) {
    double[][] joined = new double[columns.length][];
    Arrays.setAll(joined, i -> DoubleStream.concat(Arrays.stream(columns[i]), Arrays.stream(more[i])).toArray());
    return joined;
  }
}
