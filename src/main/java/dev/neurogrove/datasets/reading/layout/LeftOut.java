package dev.neurogrove.datasets.reading.layout;

import dev.neurogrove.datasets.reading.format.Line;
import dev.neurogrove.datasets.reading.format.LineSet;
import dev.neurogrove.datasets.table.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lines of one kind that are no rows of the table. */
final class LeftOut {

  private static final int NAMED = 3;

  private final LineSet lines = new LineSet();
  private final List<String> first = new ArrayList<>();
  private long count;

  void add(Line line) {
    lines.add(line.number(), line.number());
    if (count++ < NAMED) {
      first.add(line.describe());
    }
  }

  LineSet lines() {
    return lines;
  }

  long count() {
    return count;
  }

  /** Such as "Skipped 2 lines above the rows: line 1 ('Trees'), ...". */
  Stream<String> warning(String which, String advice) {
    return count == 0
        ? Stream.empty()
        : Stream.of("Skipped " + Texts.count(count, "line") + " " + which + ": " + String.join(", ", first)
            + (count > NAMED ? ", ..." : ".") + advice);
  }
}
