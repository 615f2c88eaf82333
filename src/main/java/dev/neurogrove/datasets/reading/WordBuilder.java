package dev.neurogrove.datasets.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.platform.ApiException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Builds a column of categories, which is one of text if its words hardly repeat. */
final class WordBuilder implements ColumnBuilder {

  private final Place place;
  private final @Nullable ColumnType given;
  private final boolean keepCase;
  private final MissingMarkers markers;
  private final MessageDigest digest = DigestUtils.getSha256Digest();
  /** Stops growing once it is past the limit on labels. */
  private final Map<String, Spellings> categories = new HashMap<>();
  private final StringBuilder keys = new StringBuilder();
  private List<String> block = new ArrayList<>();
  private int present;
  private int missing;

  WordBuilder(Place place, @Nullable ColumnType given, boolean keepCase, MissingMarkers markers) {
    this.place = place;
    this.given = given;
    this.keepCase = keepCase;
    this.markers = markers;
  }

  @Override
  public boolean add(Line line) {
    String text = Texts.clean(line.text(place.cell()));
    if (markers.amongWords(text)) {
      missing++;
      block.add("");
    } else {
      present++;
      block.add(text);
      String key = keepCase ? text : Texts.fold(text);
      keys.append(key);
      if (categories.size() <= Limits.LABELS) {
        categories.computeIfAbsent(key, _ -> new Spellings()).add(text);
      }
    }
    keys.append('\n');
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

  private ColumnType type() {
    int distinct = categories.size();
    if (given == ColumnType.CATEGORY && distinct > Limits.LABELS) {
      throw ApiException.invalid("type", "column " + Texts.quote(place.name()) + " has more than "
          + Texts.count(Limits.LABELS, "different value") + ", too many for categories.");
    }
    boolean text = distinct > Limits.LABELS || (distinct > 20 && distinct * 2 > present)
        || (distinct >= 6 && distinct == present);
    return given != null ? given : text ? ColumnType.TEXT : ColumnType.CATEGORY;
  }

  /** In alphabetical order, so that the order of the rows does not matter. */
  private List<ColumnProfile.Count> counts() {
    return type() == ColumnType.TEXT
        ? List.of()
        : new TreeMap<>(categories).values().stream().map(Spellings::count).toList();
  }

  @Override
  public List<String> labels() {
    return counts().stream().map(ColumnProfile.Count::value).toList();
  }

  @Override
  public ColumnProfile profile(List<String> warnings) {
    Integer distinct = categories.size() > Limits.LABELS ? null : categories.size();
    if (type() == ColumnType.TEXT) {
      return new ColumnProfile(place.name(), ColumnType.TEXT, missing, distinct, null, null, null, Unfit.TEXT);
    }
    new TreeMap<>(categories).values().stream().map(Spellings::all).filter(all -> all.size() > 1).findFirst()
        .ifPresent(all -> warnings.add("In column " + Texts.quote(place.name()) + ", spellings such as "
            + Texts.quote(all) + " are one category; keepCase=true keeps them apart."));
    return new ColumnProfile(place.name(), ColumnType.CATEGORY, missing, distinct, null, null,
        ColumnBuilder.mostFrequent(counts()), unfit());
  }

  private @Nullable Unfit unfit() {
    if (present == 0) {
      return Unfit.EMPTY;
    }
    // One category and empty cells are a tick box, which tells as much as two categories.
    if (categories.size() == 1 && missing == 0) {
      return Unfit.CONSTANT;
    }
    if (given == null && Ids.namedAsId(place, categories.size(), present)) {
      return Unfit.ID;
    }
    return categories.size() > Unfit.CATEGORIES && given == null ? Unfit.MANY_CATEGORIES : null;
  }

  @Override
  public byte[] digest() {
    return digest.digest(String.join("\n", labels()).getBytes(UTF_8));
  }
}
