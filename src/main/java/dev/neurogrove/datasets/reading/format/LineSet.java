package dev.neurogrove.datasets.reading.format;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Line numbers, written as ranges such as 1-3,250. */
public final class LineSet {

  private static final Pattern RANGE = Pattern.compile(" *(\\d{1,9})(?:-(\\d{1,9}))? *");
  private static final int MOST_SHOWN = 200;
  private static final int MOST_RANGES = 10_000;

  /** The last line of each range by its first. Ranges never touch. */
  private final NavigableMap<Long, Long> ranges = new TreeMap<>();

  static LineSet parse(String parameter, @Nullable String text) {
    LineSet lines = new LineSet();
    for (String part : text == null ? new String[0] : text.split(",", -1)) {
      Matcher range = RANGE.matcher(part);
      long first = range.matches() ? Long.parseLong(range.group(1)) : 0;
      long last = first == 0 || range.group(2) == null ? first : Long.parseLong(range.group(2));
      if (first == 0 || last < first) {
        throw new UnreadableFile(parameter, "must list line numbers from 1, or ranges of them, such as 1-3,250");
      }
      lines.add(first, last);
    }
    return lines;
  }

  /** Past 10,000 ranges, far more than are shown, nothing is added. */
  public LineSet add(long first, long last) {
    if (ranges.size() < MOST_RANGES) {
      long start = first;
      long end = last;
      for (var near = ranges.floorEntry(end + 1); near != null && near.getValue() >= start - 1; near =
          ranges.floorEntry(end + 1)) {
        start = Math.min(start, near.getKey());
        end = Math.max(end, near.getValue());
        ranges.remove(near.getKey());
      }
      ranges.put(start, end);
    }
    return this;
  }

  public LineSet addAll(LineSet other) {
    other.ranges.forEach(this::add);
    return this;
  }

  public boolean contains(long line) {
    Map.Entry<Long, Long> range = ranges.isEmpty() ? null : ranges.floorEntry(line);
    return range != null && line <= range.getValue();
  }

  public boolean isEmpty() {
    return ranges.isEmpty();
  }

  @Override
  public String toString() {
    return ranges.entrySet().stream().limit(MOST_SHOWN)
        .map(range -> range.getKey() + (range.getValue().equals(range.getKey()) ? "" : "-" + range.getValue()))
        .collect(Collectors.joining(",", "", ranges.size() > MOST_SHOWN ? ",..." : ""));
  }
}
