package dev.neurogrove.datasets.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a text among categories or column names: as it is written, or else ignoring letter case and stray spaces. */
public final class Labels {

  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> folded = new HashMap<>();

  public Labels(List<String> labels) {
    for (int index = 0; index < labels.size(); index++) {
      exact.putIfAbsent(labels.get(index), index);
      folded.putIfAbsent(Texts.fold(labels.get(index)), index);
    }
  }

  /** The text's index, or -1. */
  public int indexOf(String text) {
    Integer index = exact.get(text);
    if (index != null) {
      return index;
    }
    String cleaned = Texts.clean(text);
    return exact.getOrDefault(cleaned, folded.getOrDefault(Texts.fold(cleaned), -1));
  }

  /** The text's value in a {@link Column}. */
  public double code(String text) {
    int index = indexOf(text);
    return index < 0 ? Double.NaN : index;
  }
}
