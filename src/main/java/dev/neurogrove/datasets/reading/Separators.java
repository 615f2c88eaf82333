package dev.neurogrove.datasets.reading;

import dev.neurogrove.platform.web.ApiException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds a text file's separator: the one that cuts most lines into the same number of tidy cells. */
final class Separators {

  private static final String MARKS = "\t;,|";
  /** Ties go to the first. */
  private static final String CANDIDATES = MARKS + ReadOptions.WHITESPACE + ReadOptions.NO_SEPARATOR;
  private static final int CELLS_JUDGED = 20;
  private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d,\\d");
  /** What cutting "1,5 oak 2,5" at its commas leaves in the middle. */
  private static final Pattern TORN_DECIMALS = Pattern.compile("\\d+ (.{0,200} )?-?\\d+");

  private Separators() {}

  static TextFile choose(TextFile file) throws IOException {
    Map<Character, Double> scores = new LinkedHashMap<>();
    for (int i = 0; i < CANDIDATES.length(); i++) {
      scores.put(CANDIDATES.charAt(i), score(file.separatedBy(CANDIDATES.charAt(i))));
    }
    List<Character> perfect =
        scores.keySet().stream().filter(separator -> scores.getOrDefault(separator, 0.0) == 1).toList();
    if (perfect.equals(List.of(',', ReadOptions.WHITESPACE)) && DECIMAL_COMMA.matcher(file.start()).find()) {
      throw ApiException.invalid("separator", "the cells could be separated by commas, or by blanks with decimal "
          + "commas. Set separator=comma or separator=whitespace.");
    }
    // Blanks also stand between words, so they must be perfect or clearly better than a real separator.
    scores.replaceAll((separator, score) -> MARKS.indexOf(separator) < 0 && score < 1 ? 0.8 * score : score);
    Map.Entry<Character, Double> best = Collections.max(scores.entrySet(), Map.Entry.comparingByValue());
    return best.getValue() > 0 ? file.separatedBy(best.getKey()) : file;
  }

  private static double score(TextFile file) throws IOException {
    List<Line> lines = new ArrayList<>();
    double trust = 1;
    try {
      file.read(TableFile.sampler(lines));
    } catch (ApiException _) {
      // Most likely the wrong separator. If it is the right one, reading the file will report the fault.
      trust = 0.5;
    }
    if (lines.stream().anyMatch(line -> !line.isComment())) {
      lines.removeIf(Line::isComment);
    }
    int width = Layout.usualWidth(lines);
    char separator = file.separator();
    if (lines.isEmpty() || (width < 2 && separator != ReadOptions.NO_SEPARATOR)
        || (separator == ',' && isOneColumnOfDecimals(lines))) {
      return 0;
    }
    double sum = 0;
    for (Line line : lines) {
      // A line that is cut unevenly still speaks for the separator, so that it is reported as short or long.
      sum += tidiness(line, separator) * (line.size() == width ? 1 : line.size() > 1 ? 0.5 : 0);
    }
    return trust * sum / lines.size();
  }

  /** One name directly above numbers such as 1,5 is a header, not a title above two columns. */
  private static boolean isOneColumnOfDecimals(List<Line> lines) {
    return lines.size() > 1 && lines.getFirst().size() == 1 && lines.get(1).number() == lines.getFirst().number() + 1
        && lines.stream().skip(1).allMatch(line -> Numeral.of(String.join(",", line.texts())) != null);
  }

  /** The share of cells that are in quotes, values, or words with no quote or other separator left in them. */
  private static double tidiness(Line line, char separator) {
    String foreign = separator == ReadOptions.NO_SEPARATOR ? MARKS + "\" " : MARKS + "\"";
    int judged = Math.min(line.size(), CELLS_JUDGED);
    double tidy = 0;
    for (int cell = 0; cell < judged; cell++) {
      String text = line.text(cell);
      boolean whole = text.chars().noneMatch(c -> c != separator && foreign.indexOf(c) >= 0);
      boolean value = !(separator == ReadOptions.NO_SEPARATOR && text.contains(",")) && ColumnKinds.isValue(line, cell);
      boolean torn = separator == ',' && TORN_DECIMALS.matcher(text).matches();
      tidy += line.isQuoted(cell) || ((whole || value) && !torn) ? 1 : 0.1;
    }
    return tidy / judged;
  }
}
