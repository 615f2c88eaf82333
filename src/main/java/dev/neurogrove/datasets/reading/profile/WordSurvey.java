package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.MissingMarkers;
import dev.neurogrove.datasets.table.CellRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The words of a column, and whether a marker such as NA is one of them. */
final class WordSurvey {

  private static final int MOST_KNOWN = 40;
  private static final int LONGEST_KNOWN = 24;
  private static final Pattern CODE = Pattern.compile("[A-Z][A-Z0-9]{1,4}");

  private final Sightings seen = new Sightings();
  /** The first words as the file has them, which need no second look. */
  private final Set<String> known = new HashSet<>();
  private boolean quoted;
  private boolean bareMarker;

  /** False, and nothing is added, unless it is a word that came before. */
  boolean addAgain(long line, Cell cell) {
    boolean again = !known.isEmpty() && known.contains(cell.raw());
    if (again) {
      seen.addAgain(line);
    }
    return again;
  }

  void add(long line, Cell cell) {
    seen.add(line, cell);
    quoted = (quoted || seen.count() == 1) && cell.origin() == Cell.Origin.QUOTED;
    if (known.size() < MOST_KNOWN && cell.raw().length() <= LONGEST_KNOWN) {
      known.add(cell.raw());
    }
  }

  void addMarker(Cell cell) {
    bareMarker |= cell.origin() == Cell.Origin.BARE;
  }

  Sightings seen() {
    return seen;
  }

  /**
   * @param markers those that the column has, by their text
   * @param listed the categories that the file's format lists, each of which is one
   */
  CellRule rule(Place place, Map<String, Sightings> markers, List<String> listed, ReadOptions options,
      List<String> warnings) {
    MissingMarkers usual = new MissingMarkers(options.missing());
    List<String> notMissing = new ArrayList<>();
    markers.forEach((marker, cells) -> {
      if (usual.isGiven(marker) || !usual.amongWords(marker)) {
        return;
      }
      if (options.notMissing().contains(marker) || (listed.contains(marker) && !marker.equals("?"))) {
        notMissing.add(marker);
      } else if (listed.isEmpty() && isLikeTheCodes(marker)) {
        notMissing.add(marker);
        warnings.add("In " + place.description() + ", " + cells.first() + " was read as a category, like the codes "
            + "around it. If it marks a missing value, set " + Advice.add("missing", options.missing(), List.of(marker))
            + ".");
      } else if (marker.equals("NA") && !known.isEmpty() && known.stream().allMatch(CODE.asMatchPredicate())) {
        warnings.add("In " + place.description() + ", " + cells.first() + " counted as missing. If it is a code like "
            + "those around it, set " + Advice.add("notMissing", options.notMissing(), List.of(marker)) + ".");
      }
    });
    boolean listsTwins = CellRule.words(List.of(), List.of(), false).tellingApart(listed).keepsCase();
    return CellRule.words(options.missing(), notMissing, options.keepCase() || listsTwins);
  }

  /** NA is North America among EU and AS, and NAN an airport. R shows a missing cell by leaving its quotes out. */
  private boolean isLikeTheCodes(String marker) {
    String shape = switch (marker) {
      case "NA" -> "[A-Z]{2}";
      case "na" -> "[a-z]{2}";
      case "NAN" -> "[A-Z]{3}";
      default -> null;
    };
    return shape != null && !(quoted && bareMarker)
        && known.stream().filter(word -> word.matches(shape)).count() * 2 > known.size();
  }
}
