package dev.neurogrove.engine.fitness;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link Measure} came to. An undefined number, such as the error on no rows, is NaN. */
public record Measurement(String name, Measure.Form form, double[] values) {

  /** The values under a measure's name; none where it was not taken. */
  public static double[] valuesOf(Measure measure, List<Measurement> measurements) {
    for (Measurement measurement : measurements) {
      if (measurement.name.equals(measure.name())) {
        return measurement.values;
      }
    }
    return new double[0];
  }

  /** The one value under a measure's name; NaN where it was not taken. */
  public static double valueOf(Measure measure, List<Measurement> measurements) {
    double[] values = valuesOf(measure, measurements);
    return values.length == 0 ? Double.NaN : values[0];
  }

  /** As users see it: a number, a list of numbers, or null where it is undefined. */
  public @Nullable Object shown() {
    if (form == Measure.Form.LIST) {
      return Arrays.stream(values).mapToObj(value -> (float) value).toList();
    } else if (Double.isNaN(values[0])) {
      return null;
    }
    return form == Measure.Form.COUNT ? Long.valueOf((long) values[0]) : (Object) values[0];
  }
}
