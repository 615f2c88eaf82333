package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Texts;
import java.util.List;
import java.util.stream.Collectors;

/** The words for numbers that may mark missing cells, at upload and when a problem is refused for them. */
public final class SuspectedMarkers {

  private SuspectedMarkers() {}

  /** Completes a sentence that begins with the column's name. */
  public static String describe(List<ColumnProfile.Count> suspects, List<String> missing, List<String> notMissing) {
    List<String> values = suspects.stream().map(ColumnProfile.Count::value).toList();
    return "has " + suspects.stream().map(suspect -> suspect.value() + " in " + Texts.count(suspect.rows(), "row"))
        .collect(Collectors.joining(" and ")) + ", far from its other values, as a marker of missing cells would be. "
        + "Before a problem can use the column, read the file again with " + Advice.add("missing", missing, values)
        + " if it is one, or with " + Advice.add("notMissing", notMissing, values) + " if it is a real value.";
  }
}
