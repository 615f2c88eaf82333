package dev.neurogrove.datasets.reading.profile;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.reading.format.LineSet;
import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.Texts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The cells that do not belong in a column of numbers or dates.
 *
 * @param onlyWords whether none of them is a value of another kind
 */
record Strays(List<Sightings> kinds, boolean onlyWords, Place place) {

  /**
   * Names each way out that covers all of them.
   *
   * @param expected such as "a number in kg"
   * @param varied whether the column's values are too many for categories
   */
  UnreadableFile refusal(String expected, boolean varied, ReadOptions options) {
    Map<String, String> ways = new LinkedHashMap<>();
    Sightings first = Sightings.earliest(kinds);
    first.allTexts().filter(_ -> onlyWords).ifPresent(texts -> ways.put("missing",
        Advice.add("missing", options.missing(), texts) + " if that marks a missing value"));
    if (kinds.stream().allMatch(kind -> kind.allLines().isPresent())) {
      LineSet lines = new LineSet();
      kinds.forEach(kind -> kind.allLines().ifPresent(lines::addAll));
      ways.put("skipLines", options.adviceToSkip(lines) + " to leave such lines out");
    }
    ways.put("type", varied
        ? Advice.type(place.name(), "text") + " to do without the column"
        : Advice.type(place.name(), "category") + " if the column holds categories");
    long more = Sightings.count(kinds) - 1;
    return new UnreadableFile(ways.keySet().iterator().next(), "line " + first.firstLine() + ", " + place.description()
        + ": " + Texts.quote(first.firstText()) + " is not " + expected
        + (more > 0 ? ", like " + Texts.count(more, "more cell") + " of this column" : "") + ". Mend it, or set "
        + String.join(", or ", ways.values()) + ".");
  }
}
