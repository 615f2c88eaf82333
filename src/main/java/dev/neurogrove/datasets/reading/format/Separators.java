package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.Numeral;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds how a text is cut into cells. It tries each separator and quote, and judges them by what they yield: lines of
 * equal width, whose cells are whole values or words.
 */
final class Separators {

  private static final String MARKS = "\t;,|";
  /** Ties go to the first. */
  private static final String CANDIDATES = MARKS + ReadOptions.WHITESPACE + ReadOptions.ALIGNED
      + ReadOptions.NO_SEPARATOR;
  private static final int CELLS_JUDGED = 20;
  private static final double UNTIDY = 0.1;
  private static final double VOUCHED = 0.9;
  private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d,\\d");
  /** What cutting "1,5 oak 2,5" at its commas leaves in the middle. */
  private static final Pattern TORN_DECIMALS = Pattern.compile("\\d+ (.{0,200} )?-?\\d+");
  private static final Pattern SINGLE_QUOTE = Pattern.compile("(?m)(^|[\t;,| ])'");
  private static final Pattern WIDE_GAP = Pattern.compile("\\t| {2}");
  private static final Pattern BLANKS = Pattern.compile("[ \t]+");

  private Separators() {}

  static TextFile choose(Text text, @Nullable Character separator, ReadOptions options) throws IOException {
    String quotes = options.quote() != null
        ? options.quote().toString()
        : SINGLE_QUOTE.matcher(text.start()).find() ? "\"'" : "\"";
    String separators = separator != null ? separator.toString() : CANDIDATES;
    Map<TextFile, Double> scores = new LinkedHashMap<>();
    for (int quote = 0; quote < quotes.length(); quote++) {
      for (int index = 0; index < separators.length(); index++) {
        TextFile file = new TextFile(text, separators.charAt(index), quotes.charAt(quote));
        boolean idle =
            file.separator() == ReadOptions.ALIGNED && separator == null && !WIDE_GAP.matcher(text.start()).find();
        if (file.separator() != file.quote() && !idle) {
          scores.put(file, score(file, options.skipLines()));
        }
      }
    }
    List<Character> perfect = scores.entrySet().stream().filter(score -> score.getValue() == 1)
        .map(score -> score.getKey().separator()).filter(each -> each != ReadOptions.ALIGNED).distinct().toList();
    if (perfect.equals(List.of(',', ReadOptions.WHITESPACE)) && DECIMAL_COMMA.matcher(text.start()).find()) {
      throw new UnreadableFile("separator", "the cells could be separated by commas, or by blanks with decimal "
          + "commas. Set separator=comma or separator=whitespace.");
    }
    // Blanks also stand between words, so they must be perfect or clearly better than a real separator.
    scores.replaceAll((file, score) -> MARKS.indexOf(file.separator()) < 0 && score < 1 ? 0.8 * score : score);
    Map.Entry<TextFile, Double> best = Collections.max(scores.entrySet(), Map.Entry.comparingByValue());
    TextFile aligned = new TextFile(text, ReadOptions.ALIGNED, best.getKey().quote());
    // Where both cut evenly, a blank after the tab in "3.5<tab>vane pump" is part of a name.
    if (best.getKey().separator() == ReadOptions.WHITESPACE && best.getValue().equals(scores.get(aligned))
        && text.start().contains("\t") && width(aligned, options) < width(best.getKey(), options)) {
      return aligned;
    }
    return best.getValue() > 0
        ? best.getKey()
        : new TextFile(text, Objects.requireNonNullElse(separator, ','), quotes.charAt(0));
  }

  private static int width(TextFile file, ReadOptions options) throws IOException {
    return TableFile.usualWidth(file.sample(options.skipLines()));
  }

  private static double score(TextFile file, LineSet skipped) throws IOException {
    List<Line> lines = new ArrayList<>();
    double trust = 1;
    try {
      file.read(TableFile.sampler(lines, skipped));
    } catch (UnreadableFile _) {
      // Most likely the wrong separator. If it is the right one, reading the file will report the fault.
      trust = 0.5;
    }
    if (lines.stream().anyMatch(line -> !line.isComment())) {
      lines.removeIf(Line::isComment);
    }
    int width = TableFile.usualWidth(lines);
    char separator = file.separator();
    if (lines.isEmpty() || (width < 2 && separator != ReadOptions.NO_SEPARATOR)
        || (separator == ',' && isOneColumnOfDecimals(lines))) {
      return 0;
    }
    // A header with a name for each cell vouches for cells such as "48.1 11.6", unless another cut is perfect.
    Line first = lines.getFirst();
    boolean named = width > 1 && first.size() == width
        && IntStream.range(0, Math.min(width, CELLS_JUDGED))
            .noneMatch(index -> first.cell(index).isValue() || numbersInside(first.cell(index)) > 0);
    double strictly = yielded(lines, width, separator, true);
    return trust * (named && strictly < VOUCHED
        ? Math.max(strictly, VOUCHED * yielded(lines, width, separator, false))
        : strictly);
  }

  private static double yielded(List<Line> lines, int width, char separator, boolean strict) {
    // A line that is cut unevenly still speaks for the separator, so that it is reported as short or long.
    return lines.stream()
        .mapToDouble(line -> tidiness(line, separator, strict) * (line.size() == width ? 1 : line.size() > 1 ? 0.5 : 0))
        .sum() / lines.size();
  }

  /** One name directly above numbers such as 1,5 is a header, not a title above two columns. */
  private static boolean isOneColumnOfDecimals(List<Line> lines) {
    return lines.size() > 1 && lines.getFirst().size() == 1 && lines.get(1).number() == lines.getFirst().number() + 1
        && lines.stream().skip(1).allMatch(line -> Numeral.of(String.join(",", line.texts())) != null);
  }

  /** The share of whole cells. Strictly judged, a cell that holds several numbers counts as that many broken ones. */
  private static double tidiness(Line line, char separator, boolean strict) {
    double tidy = 0;
    long cells = 0;
    for (int index = 0; index < Math.min(line.size(), CELLS_JUDGED); index++) {
      long numbers = line.isQuoted(index) || !strict ? 0 : numbersInside(line.cell(index));
      tidy += line.isQuoted(index) || (numbers == 0 && isWhole(line, index, separator)) ? 1 : UNTIDY;
      cells += Math.max(1, numbers);
    }
    return tidy / cells;
  }

  /** Whether it is a value, or words with no quote or other separator left in them. */
  private static boolean isWhole(Line line, int index, char separator) {
    String text = line.text(index);
    String foreign = separator == ReadOptions.NO_SEPARATOR ? MARKS + "\" " : MARKS + "\"";
    boolean words = text.chars().noneMatch(c -> c != separator && foreign.indexOf(c) >= 0)
        && !(text.length() > 1 && text.startsWith("'") && text.endsWith("'"));
    boolean value = !(separator == ReadOptions.NO_SEPARATOR && text.contains(",")) && line.cell(index).isValue();
    return (words || value) && !(separator == ',' && TORN_DECIMALS.matcher(text).matches());
  }

  /** How many numbers a cell such as "28.7  8  207.6" holds; 0 unless they are several, and most of it. */
  private static long numbersInside(Cell cell) {
    String[] parts = cell.isValue() ? new String[0] : BLANKS.split(cell.text(), CELLS_JUDGED);
    long numbers = Arrays.stream(parts).filter(part -> new Cell().show(part, Cell.Origin.BARE).isPlain()).count();
    return numbers > 1 && numbers * 2 > parts.length ? numbers : 0;
  }
}
