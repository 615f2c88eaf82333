package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.LineSet;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.table.Texts;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells of one kind in a column: how many, where the first ones are, and how varied they are. */
final class Sightings {

  private static final int MOST_DISTINCT = 50;
  private static final int MOST_LINES = 10;
  private static final int MOST_TEXTS = 4;
  private static final int LONGEST_TEXT = 61;

  private int[] hashes = {};
  private long[] lines = {};
  private List<String> texts = List.of();
  private long count;

  void add(long line, Cell cell) {
    addAgain(line);
    int hash = hashes.length == MOST_DISTINCT ? hashes[0] : cell.text().hashCode();
    for (int known : hashes) {
      if (known == hash) {
        return;
      }
    }
    hashes = IntStream.concat(IntStream.of(hashes), IntStream.of(hash)).toArray();
    if (texts.size() < MOST_TEXTS) {
      String text = cell.text();
      texts =
          Stream.concat(texts.stream(), Stream.of(text.substring(0, Math.min(text.length(), LONGEST_TEXT)))).toList();
    }
  }

  /** The quick way for a cell whose text is of no interest, since it has been added before. */
  void addAgain(long line) {
    if (count++ < MOST_LINES) {
      lines = Arrays.copyOf(lines, lines.length + 1);
      lines[lines.length - 1] = line;
    }
  }

  void addFirst(long line, Cell cell) {
    if (count == 0) {
      add(line, cell);
    } else {
      addAgain(line);
    }
  }

  boolean tooManyToList() {
    return count > MOST_LINES;
  }

  /** Only once they are {@link #tooManyToList}. */
  void countMore(long more) {
    count += more;
  }

  boolean any() {
    return count > 0;
  }

  long count() {
    return count;
  }

  /** Stops counting at 50. */
  int distinct() {
    return hashes.length;
  }

  long firstLine() {
    return lines[0];
  }

  String firstText() {
    return texts.getFirst();
  }

  /** Such as "'1,5' in line 7". */
  String first() {
    return Texts.quote(firstText()) + " in line " + firstLine();
  }

  /** Empty if there are too many to list. */
  Optional<LineSet> allLines() {
    LineSet all = new LineSet();
    Arrays.stream(lines).forEach(line -> all.add(line, line));
    return count == lines.length ? Optional.of(all) : Optional.empty();
  }

  /** Empty if there are too many to list. */
  Optional<List<String>> allTexts() {
    return hashes.length == texts.size() && texts.stream().allMatch(text -> text.length() < LONGEST_TEXT)
        ? Optional.of(texts)
        : Optional.empty();
  }

  static long count(List<Sightings> kinds) {
    return kinds.stream().mapToLong(Sightings::count).sum();
  }

  static int distinct(List<Sightings> kinds) {
    return kinds.stream().mapToInt(Sightings::distinct).sum();
  }

  /** The kind that came first, of those that came at all. */
  static Sightings earliest(List<Sightings> kinds) {
    return kinds.stream().filter(Sightings::any).min(Comparator.comparingLong(Sightings::firstLine)).orElseThrow();
  }
}
