package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.table.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives every column a name of its own. */
public final class ColumnNames {

  private ColumnNames() {}

  private static String numbered(int index) {
    return "column" + (index + 1);
  }

  /** An empty name becomes "column3", and the second "mass" becomes "mass_2". */
  public static List<String> unique(List<String> written, List<String> warnings) {
    Set<String> reserved = new HashSet<>(written);
    Set<String> taken = new HashSet<>();
    List<String> names = new ArrayList<>();
    List<String> madeUp = new ArrayList<>();
    for (String given : written) {
      String stem = given.isEmpty() ? numbered(names.size()) : given;
      String name = stem;
      for (int copy = 2; (!name.equals(given) && reserved.contains(name)) || !taken.add(name); copy++) {
        name = stem + "_" + copy;
      }
      names.add(name);
      if (!name.equals(given)) {
        madeUp.add(name);
      }
    }
    if (!madeUp.isEmpty() && madeUp.size() < names.size()) {
      warnings.add("Columns whose names are empty or repeated were named " + Texts.quote(madeUp) + ".");
    }
    return names;
  }
}
