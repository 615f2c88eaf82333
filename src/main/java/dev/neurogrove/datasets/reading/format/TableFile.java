package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.OwnProblem;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A file whose format is known, as lines of cells that can be read any number of times. */
public interface TableFile extends Closeable {

  int SAMPLE_LINES = 200;
  int SAMPLE_CHARACTERS = 1 << 20;

  /** Shows each line to the visitor, empty ones too, until it returns false. The line is then reused. */
  void read(Predicate<Line> visitor) throws IOException;

  Format format();

  /** Empty where the header must be found among the lines. Otherwise every line is a row. */
  default List<Declared> declared() {
    return List.of();
  }

  default List<String> warnings() {
    return List.of();
  }

  default @Nullable OwnProblem problem() {
    return null;
  }

  /** The memory that reading takes, where that is more than a few lines. */
  default long workingBytes() {
    return 0;
  }

  @Override
  default void close() throws IOException {}

  /** The first lines that hold anything, from which the file's layout is told. */
  default List<Line> sample(LineSet skipped) throws IOException {
    List<Line> lines = new ArrayList<>();
    read(sampler(lines, skipped));
    return lines;
  }

  static Predicate<Line> sampler(List<Line> lines, LineSet skipped) {
    long[] characters = {0};
    return line -> {
      if (line.filled() > 0 && !skipped.contains(line.number())) {
        lines.add(line.copy());
        characters[0] += line.length();
      }
      return lines.size() < SAMPLE_LINES && (characters[0] < SAMPLE_CHARACTERS || lines.size() < 4);
    };
  }

  /** The most frequent number of cells. Lines with one cell, such as titles, count only where most are so. */
  static int usualWidth(List<Line> lines) {
    Map<Integer, Double> votes = new LinkedHashMap<>();
    lines.forEach(line -> votes.merge(line.size(), line.size() > 1 ? 1 : 0.3, Double::sum));
    return votes.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey).orElse(0);
  }

  /**
   * A column that the file itself names.
   *
   * @param type null where the cells must show it
   * @param categories those that the file lists
   */
  record Declared(String name, @Nullable ColumnType type, List<String> categories) {

    static Declared named(String name) {
      return new Declared(name, null, List.of());
    }
  }

  /** The separator is null in a workbook, whose lines end at their last filled cell and so cannot be short. */
  record Format(String name, @Nullable String encoding, @Nullable Character separator, @Nullable Character quote,
      @Nullable String sheet) {

    public boolean separatedBy(char candidate) {
      return separator != null && separator == candidate;
    }
  }
}
