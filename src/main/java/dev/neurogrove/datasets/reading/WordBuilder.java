package dev.neurogrove.datasets.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.platform.web.ApiException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Builds a column of categories, which is one of text if its words hardly repeat. */
final class WordBuilder implements ColumnBuilder {

  private static final int MOST_SPELLINGS = 4 * Limits.LABELS;

  private final Place place;
  private final @Nullable ColumnType given;
  private final boolean keepCase;
  private final MissingMarkers markers;
  private final MessageDigest digest = DigestUtils.getSha256Digest();
  /** By the cell as it is written. It stops growing once it is full. */
  private final Map<String, Word> words = new LinkedHashMap<>();
  private final StringBuilder keys = new StringBuilder();
  private List<String> block = new ArrayList<>();
  private int rows;
  private int missing;
  private @Nullable Word last;

  /** The text is empty for a missing cell. Words with the same key are one category. */
  private static final class Word {
    final String text;
    final String key;
    int rows;

    Word(String text, String key) {
      this.text = text;
      this.key = key;
    }
  }

  WordBuilder(Place place, @Nullable ColumnType given, boolean keepCase, MissingMarkers markers) {
    this.place = place;
    this.given = given;
    this.keepCase = keepCase;
    this.markers = markers;
  }

  @Override
  public boolean add(Line line) {
    String written = line.text(place.cell());
    Word word = words.get(written);
    if (word == null) {
      String cleaned = Texts.clean(written);
      String text = markers.amongWords(cleaned) ? "" : cleaned;
      word = new Word(text, keepCase ? text : Texts.fold(text));
      if (words.size() < MOST_SPELLINGS) {
        words.put(written, word);
      }
    }
    last = word;
    word.rows++;
    rows++;
    missing += word.text.isEmpty() ? 1 : 0;
    block.add(word.text);
    keys.append(word.key).append('\n');
    return true;
  }

  @Override
  public Block nextBlock() {
    digest.update(keys.toString().getBytes(UTF_8));
    keys.setLength(0);
    Block full = new Block.Words(block);
    block = new ArrayList<>();
    return full;
  }

  /** The spellings of each category, in alphabetical order so that the order of the rows does not matter. */
  private List<List<Word>> categories() {
    return List.copyOf(words.values().stream().filter(word -> !word.text.isEmpty())
        .collect(Collectors.groupingBy(word -> word.key, TreeMap::new, Collectors.toList())).values());
  }

  /** Null above the limit on labels. */
  private @Nullable Integer distinct() {
    int distinct = words.size() == MOST_SPELLINGS ? Integer.MAX_VALUE : categories().size();
    return distinct > Limits.LABELS ? null : distinct;
  }

  private boolean isText() {
    Integer distinct = distinct();
    if (given == ColumnType.CATEGORY && distinct == null) {
      throw ApiException.invalid("type", "column " + Texts.quote(place.name()) + " has more than "
          + Texts.count(Limits.LABELS, "different value") + ", too many for categories.");
    }
    int present = rows - missing;
    return given != null
        ? given == ColumnType.TEXT
        : distinct == null || (distinct > 20 && distinct * 2 > present) || (distinct >= 6 && distinct == present);
  }

  /** A category is labelled with its most frequent spelling. */
  private List<ColumnProfile.Count> counts() {
    return categories().stream().map(spellings -> new ColumnProfile.Count(
        spellings.stream().max(Comparator.comparingInt(word -> word.rows)).orElseThrow().text,
        spellings.stream().mapToInt(word -> word.rows).sum())).toList();
  }

  @Override
  public List<String> labels() {
    return isText() ? List.of() : counts().stream().map(ColumnProfile.Count::value).toList();
  }

  @Override
  public LastCell lastCell() {
    return last == null || last.text.isEmpty()
        ? new LastCell(0, false, missing == 1)
        : new LastCell(0, last.rows > 1, false);
  }

  @Override
  public ColumnProfile profile(List<String> warnings) {
    if (isText()) {
      return new ColumnProfile(place.name(), ColumnType.TEXT, missing, distinct(), null, null, null, Unfit.TEXT, null,
          null);
    }
    categories().stream().map(spellings -> spellings.stream().map(word -> word.text).distinct().toList())
        .filter(spellings -> spellings.size() > 1).findFirst()
        .ifPresent(spellings -> warnings.add("In column " + Texts.quote(place.name()) + ", spellings such as "
            + Texts.quote(spellings) + " are one category; keepCase=true keeps them apart."));
    List<ColumnProfile.Count> counts = counts();
    return new ColumnProfile(place.name(), ColumnType.CATEGORY, missing, counts.size(), null, null,
        counts.stream().sorted(Comparator.comparingInt(count -> -count.rows())).limit(MOST_COUNTS).toList(),
        unfit(counts.size()), null, null);
  }

  private @Nullable Unfit unfit(int categories) {
    if (categories == 0) {
      return Unfit.EMPTY;
    }
    // One category and empty cells are a tick box, which tells as much as two categories.
    if (categories == 1 && missing == 0) {
      return Unfit.CONSTANT;
    }
    if (given == null && Ids.namedAsId(place, categories, rows - missing)) {
      return Unfit.ID;
    }
    return categories > Unfit.CATEGORIES && given == null ? Unfit.MANY_CATEGORIES : null;
  }

  @Override
  public byte[] digest() {
    return digest.digest(String.join("\n", labels()).getBytes(UTF_8));
  }
}
