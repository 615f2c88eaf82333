package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Texts;
import java.util.HashSet;
import java.util.Set;

/** The cells of one kind in a column: how many, the first, and how varied they are. */
final class Sightings {

  private static final int MOST_DISTINCT = 50;

  private final Set<String> distinct = new HashSet<>();
  private long count;
  private long firstLine;
  private String firstText = "";

  void add(long line, String text) {
    if (count++ == 0) {
      firstLine = line;
      firstText = text;
    }
    if (distinct.size() < MOST_DISTINCT) {
      distinct.add(text);
    }
  }

  boolean any() {
    return count > 0;
  }

  long count() {
    return count;
  }

  /** Stops counting at 50. */
  int distinct() {
    return distinct.size();
  }

  long firstLine() {
    return firstLine;
  }

  String firstText() {
    return firstText;
  }

  /** Such as "'1,5' in line 7". */
  String first() {
    return Texts.quote(firstText) + " in line " + firstLine;
  }
}
