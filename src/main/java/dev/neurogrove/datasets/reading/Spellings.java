package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.ColumnProfile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rows of one category, by the ways in which they spell it. */
final class Spellings {

  private final Map<String, int[]> rows = new LinkedHashMap<>(2);

  void add(String spelling) {
    rows.computeIfAbsent(spelling, _ -> new int[1])[0]++;
  }

  List<String> all() {
    return List.copyOf(rows.keySet());
  }

  /** The most frequent spelling, or the first of several, with the rows of all. */
  ColumnProfile.Count count() {
    String label = rows.entrySet().stream().max((a, b) -> a.getValue()[0] - b.getValue()[0]).orElseThrow().getKey();
    return new ColumnProfile.Count(label, rows.values().stream().mapToInt(count -> count[0]).sum());
  }
}
