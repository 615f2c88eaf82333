package dev.neurogrove.datasets.reading;

import dev.neurogrove.platform.ApiException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Finds a text file's separator: the one that cuts most lines into the same number of tidy cells. */
final class Separators {

  private static final String MARKS = "\t;,|";
  /** Ties go to the first. */
  private static final String CANDIDATES = MARKS + ReadOptions.WHITESPACE + ReadOptions.NO_SEPARATOR;
  private static final int CELLS_JUDGED = 20;

  private Separators() {}

  static TextFile choose(TextFile file) throws IOException {
    TextFile best = file;
    double bestScore = 0;
    for (int i = 0; i < CANDIDATES.length(); i++) {
      TextFile candidate = file.separatedBy(CANDIDATES.charAt(i));
      double score = score(candidate);
      if (score > bestScore) {
        best = candidate;
        bestScore = score;
      }
    }
    return best;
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
    // Blanks also stand between words, so they must be clearly better than a real separator.
    return trust * sum / lines.size() * (MARKS.indexOf(separator) < 0 ? 0.8 : 1);
  }

  /** One name directly above numbers such as 1,5 is a header, not a title above two columns. */
  private static boolean isOneColumnOfDecimals(List<Line> lines) {
    return lines.size() > 1 && lines.getFirst().size() == 1 && lines.get(1).number() == lines.getFirst().number() + 1
        && lines.stream().skip(1).allMatch(line -> Numeral.of(String.join(",", line.texts())) != null);
  }

  /** The share of cells that are values, or words with no other separator left in them. */
  private static double tidiness(Line line, char separator) {
    String foreign = separator == ReadOptions.NO_SEPARATOR ? MARKS + " " : MARKS;
    int judged = Math.min(line.size(), CELLS_JUDGED);
    double tidy = 0;
    for (int cell = 0; cell < judged; cell++) {
      String text = line.text(cell);
      boolean whole = text.chars().noneMatch(c -> c != separator && foreign.indexOf(c) >= 0);
      tidy += whole || Numeral.of(text) != null || Moment.of(text) != null ? 1 : 0.1;
    }
    return tidy / judged;
  }
}
