package dev.neurogrove.datasets.reading.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.reading.format.Advice;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.ValueReader;
import dev.neurogrove.datasets.table.Block;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Unfit;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Builds a column of categories, which is one of text if its words hardly repeat. */
final class WordBuilder implements ColumnBuilder {

  private static final int MOST_SPELLINGS = 2 * Limits.CATEGORIES;
  private static final int MOST_CHARACTERS = 1 << 21;
  private static final int WORD_BYTES = 200;
  private static final int SHOWN_CHARACTERS = 2000;
  private static final int JUDGED_WORDS = 40;
  /** Words that begin with a number or hold one with marks, and have few letters: "5 ft 3", "1/2", "week 7-24". */
  private static final Pattern LIKE_A_VALUE =
      Pattern.compile("(?!(?:\\P{L}*+\\p{L}){13})(?:\\P{L}*\\d.*|.*\\d[-/:.,]\\d.*|\\p{L}{3,9}[- ]\\d\\d?\\b.*)");

  private final ColumnPlan plan;
  private final Output output;
  private final ValueReader reader;
  private final MessageDigest digest = DigestUtils.getSha256Digest();
  /** By the cell as it is written; null once they are too many for categories. */
  private @Nullable Map<String, Word> words = new LinkedHashMap<>();
  /** The part of the current block that has not been handed on. */
  private final ByteBuffer part = ByteBuffer.allocate(Block.PIECE_BYTES).put(Block.Words.LINES);
  private final List<String> likeValues = new ArrayList<>();
  private int judged;
  private long characters;
  private int blocks;
  private int rows;
  private int missing;
  private @Nullable Word last;

  /** The text is empty for a missing cell. Words with the same key are one category. */
  private static final class Word {
    final String text;
    final String key;
    final byte[] textLine;
    final byte[] keyLine;
    int rows;

    Word(String text, String key) {
      this.text = text;
      this.key = key;
      textLine = (text + "\n").getBytes(UTF_8);
      keyLine = key.equals(text) ? textLine : (key + "\n").getBytes(UTF_8);
    }
  }

  WordBuilder(ColumnPlan plan, Output output) {
    this.plan = plan;
    this.output = output;
    reader = new ValueReader(plan.rule());
  }

  @Override
  public void add(Cell cell) {
    Word word = words == null ? null : words.get(cell.raw());
    last = word = word != null ? word : newWord(cell);
    word.rows++;
    rows++;
    missing += word.text.isEmpty() ? 1 : 0;
    digest.update(word.keyLine);
    if (part.remaining() < word.textLine.length) {
      handOn();
    }
    part.put(word.textLine);
  }

  private Word newWord(Cell cell) {
    String text = reader.word(cell);
    Word word = new Word(text, plan.rule().keepsCase() ? text : Texts.fold(text));
    if (!text.isEmpty() && judged++ < JUDGED_WORDS && text.length() < 60 && LIKE_A_VALUE.matcher(text).matches()) {
      likeValues.add(likeValues.isEmpty() ? text : "");
    }
    if (words != null) {
      words.put(cell.raw(), word);
      characters += cell.raw().length();
      words = words.size() > MOST_SPELLINGS || characters > MOST_CHARACTERS ? null : words;
    }
    return word;
  }

  private void handOn() {
    output.append(blocks, Arrays.copyOf(part.array(), part.position()));
    part.clear();
  }

  @Override
  public void endBlock() {
    handOn();
    blocks++;
    part.put(Block.Words.LINES);
  }

  @Override
  public long bytes() {
    return Block.PIECE_BYTES + (words == null ? 0 : (long) WORD_BYTES * words.size() + 6 * characters);
  }

  @Override
  public BuiltColumn finish() {
    // In alphabetical order, so that the order of the rows does not matter.
    List<List<Word>> categories = words == null
        ? List.of()
        : List.copyOf(words.values().stream().filter(word -> !word.text.isEmpty())
            .collect(Collectors.groupingBy(word -> word.key, TreeMap::new, Collectors.toList())).values());
    boolean text = isText(words == null ? Integer.MAX_VALUE : categories.size());
    // A category is labelled with its most frequent spelling.
    List<ColumnProfile.Count> counts = text
        ? List.of()
        : categories.stream().map(spellings -> new ColumnProfile.Count(
            Collections.max(spellings, Comparator.comparingInt(word -> word.rows)).text,
            spellings.stream().mapToInt(word -> word.rows).sum())).toList();
    List<String> labels = counts.stream().map(ColumnProfile.Count::value).toList();
    output.append(Block.LABELS, new Block.Words(labels).encode());
    String name = plan.place().name();
    ColumnProfile profile = text
        ? new ColumnProfile(name, ColumnType.TEXT, missing,
            words == null || categories.size() > Limits.LABELS ? null : categories.size(), null, null, null, Unfit.TEXT,
            null, plan.rule())
        : new ColumnProfile(name, ColumnType.CATEGORY, missing, counts.size(), null, null,
            mostFrequent(counts),
            unfit(counts.size()), null, plan.rule().tellingApart(labels));
    LastCell lastCell =
        last == null || last.text.isEmpty()
            ? new LastCell(0, false, missing == 1)
            : new LastCell(0, last.rows > 1, false);
    return new BuiltColumn(profile, digest.digest(String.join("\n", labels).getBytes(UTF_8)), lastCell,
        List.of(), warnings(text, categories));
  }

  /** Fewer of long ones, so that the description of 2,000 columns stays small. */
  private static List<ColumnProfile.Count> mostFrequent(List<ColumnProfile.Count> counts) {
    int longest = counts.stream().mapToInt(count -> count.value().length()).max().orElse(1);
    return counts.stream().sorted(Comparator.comparingInt(count -> -count.rows()))
        .limit(Math.clamp(SHOWN_CHARACTERS / longest, 1, MOST_COUNTS)).toList();
  }

  private boolean isText(int distinct) {
    if (plan.given() && plan.type() == ColumnType.CATEGORY && distinct > Limits.CATEGORIES) {
      throw new UnreadableFile("type", "column " + Texts.quote(plan.place().name()) + " has too many different values "
          + "for categories: over " + Texts.count(Limits.CATEGORIES, "value") + ", or two million characters. Set "
          + Advice.type(plan.place().name(), "text") + ".");
    }
    int present = rows - missing;
    return plan.given()
        ? plan.type() == ColumnType.TEXT
        : distinct > Limits.CATEGORIES || (distinct > 20 && distinct * 2 > present)
            || (distinct >= 6 && distinct == present);
  }

  private List<String> warnings(boolean text, List<List<Word>> categories) {
    List<String> warnings = new ArrayList<>();
    String name = Texts.quote(plan.place().name());
    if ((text || categories.size() > MOST_COUNTS) && !plan.given() && !NameHint.ID.fits(plan.place().name())
        && likeValues.size() * 2 > Math.min(judged, JUDGED_WORDS)) {
      warnings.add("Column " + name + " looks like numbers or dates, as in " + Texts.quote(likeValues.getFirst())
          + ", but was read as " + (text ? "free text, which is no input" : "categories") + ". If it holds values, "
          + "write them as plain numbers in one unit, or as dates such as 2024-12-31.");
    }
    categories.stream().filter(_ -> !text)
        .map(spellings -> spellings.stream().map(word -> word.text).distinct().toList())
        .filter(spellings -> spellings.size() > 1).findFirst()
        .ifPresent(spellings -> warnings.add("In column " + name + ", spellings such as " + Texts.quote(spellings)
            + " are one category; keepCase=true keeps them apart."));
    return warnings;
  }

  private @Nullable Unfit unfit(int categories) {
    if (categories == 0) {
      return Unfit.EMPTY;
    }
    // One category and empty cells are a tick box, which tells as much as two categories.
    if (categories == 1 && missing == 0) {
      return Unfit.CONSTANT;
    }
    if (!plan.given() && Ids.namedAsId(plan.place(), categories, rows - missing)) {
      return Unfit.ID;
    }
    return categories > (plan.given() ? Limits.LABELS : Unfit.CATEGORIES) ? Unfit.MANY_CATEGORIES : null;
  }
}
