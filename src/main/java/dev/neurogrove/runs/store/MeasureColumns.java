package dev.neurogrove.runs.store;

import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measurement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * How a block of generations lays out its measurements: one column for each value, so a list has several.
 *
 * @param names each column's measure, with commas between
 * @param forms each column's {@link Measure.Form}, as its first letter
 */
public record MeasureColumns(String names, String forms) {

  /** A measure, and how many columns it has. */
  public record Entry(String name, Measure.Form form, int width) {}

  static MeasureColumns of(List<Measurement> measurements) {
    StringJoiner names = new StringJoiner(",");
    StringBuilder forms = new StringBuilder();
    for (Measurement measurement : measurements) {
      for (int column = 0; column < measurement.values().length; column++) {
        names.add(measurement.name());
        forms.append(letter(measurement.form()));
      }
    }
    return new MeasureColumns(names.toString(), forms.toString());
  }

  /** Whether two generations can share a block. */
  static boolean alike(List<Measurement> some, List<Measurement> others) {
    boolean alike = some.size() == others.size();
    for (int index = 0; alike && index < some.size(); index++) {
      alike = some.get(index).name().equals(others.get(index).name())
          && some.get(index).values().length == others.get(index).values().length;
    }
    return alike;
  }

  int width() {
    return forms.length();
  }

  List<Entry> entries() {
    List<String> columns = List.of(names.split(",", -1));
    List<Entry> entries = new ArrayList<>();
    for (int column = 0; column < width(); column += entries.getLast().width()) {
      String name = columns.get(column);
      char letter = forms.charAt(column);
      entries.add(new Entry(name,
          Arrays.stream(Measure.Form.values()).filter(form -> letter(form) == letter).findFirst().orElseThrow(),
          columns.lastIndexOf(name) - column + 1));
    }
    return entries;
  }

  /** One generation's measurements, from its values. */
  static List<Measurement> read(List<Entry> entries, Number[] values, int from) {
    List<Measurement> measurements = new ArrayList<>(entries.size());
    int next = from;
    for (Entry entry : entries) {
      double[] own = new double[entry.width()];
      for (int index = 0; index < own.length; index++) {
        own[index] = values[next++].doubleValue();
      }
      measurements.add(new Measurement(entry.name(), entry.form(), own));
    }
    return measurements;
  }

  private static char letter(Measure.Form form) {
    return form.name().charAt(0);
  }
}
