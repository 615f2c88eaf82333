package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * JSON records: a list of objects, such a list as the one member of its kind in an object, or one object after another
 * (JSON Lines). A value inside another is named by its path, as "size.width" or "tags.0".
 */
final class JsonFile implements TableFile {

  private static final Pattern START =
      Pattern.compile("\\s*+(?:(?://|```).*+\\s*+){0,9}(?:\\[\\s*+[\\[{\\]]|\\{\\s*+[\"'}])");
  private static final int LONGEST_NAME = 1000;
  /** Python's json module writes a missing number as NaN. */
  private static final JsonFactory JSON = JsonFactory.builder()
      .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA,
          JsonReadFeature.ALLOW_JAVA_COMMENTS)
      .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
      .streamReadConstraints(StreamReadConstraints.builder().maxStringLength(1 << 20).maxNameLength(LONGEST_NAME)
          .maxNestingDepth(32).build())
      .build();

  private final Text text;
  private final Map<String, Integer> columns = new LinkedHashMap<>();
  private final @Nullable String[] cells = new String[Limits.COLUMNS];
  private final Cell.Origin[] origins = new Cell.Origin[Limits.COLUMNS];

  private @Nullable String member;

  static boolean begins(Text text) {
    return START.matcher(text.start()).lookingAt();
  }

  JsonFile(Text text) throws IOException {
    this.text = text;
    parse(this::findRecords);
    // A name may come for the first time in the last record.
    parse(parser -> records(parser, number -> {
      UnreadableFile.refuseTooLong(number, Limits.ROWS);
      return true;
    }));
    if (columns.isEmpty()) {
      throw UnreadableFile.faulty("has no rows.");
    }
  }

  private void parse(Consumer<JsonParser> step) throws IOException {
    try (Reader characters = text.open();
        JsonParser parser = JSON.createParser(ObjectReadContext.empty(), characters)) {
      parser.nextToken();
      step.accept(parser);
    } catch (JacksonException failure) {
      throw UnreadableFile.faulty("is not well-formed JSON"
          + (failure.getLocation() == null ? "" : " in line " + failure.getLocation().getLineNr()) + ": "
          + Texts.clean(failure.getOriginalMessage().replaceFirst("(?s)(: | \\(for | \\(start |, from ).*", "")) + ".");
    }
  }

  private void findRecords(JsonParser parser) {
    if (!parser.hasToken(JsonToken.START_OBJECT)) {
      return;
    }
    int lists = 0;
    boolean nested = false;
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      nested |= parser.nextToken().isStructStart();
      if (parser.hasToken(JsonToken.START_ARRAY)) {
        boolean ofObjects = parser.nextToken() == JsonToken.START_OBJECT;
        member = ofObjects ? name : member;
        lists += ofObjects ? 1 : 0;
        for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
          parser.skipChildren();
        }
      }
      parser.skipChildren();
    }
    if (parser.nextToken() != null) {
      member = null;
    } else if (nested && lists != 1) {
      throw noRecords();
    }
  }

  private static UnreadableFile noRecords() {
    return UnreadableFile.faulty("is JSON, but not one list of records such as [{\"mass\": 3.2, \"kind\": \"oak\"}]. "
        + "In pandas, write it with to_json(orient='records').");
  }

  /** Fills the cells with each record in turn, and tells its number, until that returns false. */
  private void records(JsonParser parser, IntPredicate visitor) {
    while (member != null && !parser.hasToken(JsonToken.START_ARRAY)) {
      boolean wanted = member.equals(parser.nextName());
      if (parser.nextToken() != JsonToken.START_ARRAY || !wanted) {
        parser.skipChildren().clearCurrentToken();
      }
    }
    boolean inList = parser.hasToken(JsonToken.START_ARRAY);
    JsonToken token = inList ? parser.nextToken() : parser.currentToken();
    for (int number = 1; token != null && token != JsonToken.END_ARRAY; number++, token = parser.nextToken()) {
      if (token != JsonToken.START_OBJECT) {
        throw noRecords();
      }
      Arrays.fill(cells, 0, columns.size(), null);
      readValue(parser, null, number);
      if (!visitor.test(number)) {
        return;
      }
    }
    if (inList && member == null && parser.nextToken() != null) {
      throw noRecords();
    }
  }

  private void readValue(JsonParser parser, @Nullable String path, int number) {
    if (parser.currentToken().isStructStart()) {
      for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
        String name = parser.hasToken(JsonToken.PROPERTY_NAME) ? parser.currentName() : Integer.toString(index);
        if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
          parser.nextToken();
        }
        readValue(parser, path == null ? name : path + "." + name, number);
      }
      return;
    }
    int column = columns.computeIfAbsent(Objects.requireNonNull(path), _ -> columns.size());
    UnreadableFile.refuseTooWide(columns.size());
    if (cells[column] != null || path.length() > LONGEST_NAME) {
      throw UnreadableFile.faulty("record " + number + " has the name " + Texts.quote(path)
          + (cells[column] != null ? " twice." : ", which is too long."));
    }
    cells[column] = parser.hasToken(JsonToken.VALUE_NULL) ? "" : Texts.cut(parser.getString());
    origins[column] = parser.currentToken().isNumeric() ? Cell.Origin.NUMBER : Cell.Origin.QUOTED;
  }

  @Override
  public void read(Predicate<Line> visitor) throws IOException {
    Line line = new Line();
    parse(parser -> records(parser, number -> {
      line.begin(number);
      for (int column = 0; column < columns.size(); column++) {
        line.add(Objects.requireNonNullElse(cells[column], ""), origins[column], Double.NaN);
      }
      return visitor.test(line);
    }));
  }

  @Override
  public List<Declared> declared() {
    return columns.keySet().stream().map(Declared::named).toList();
  }

  @Override
  public List<String> warnings() {
    return text.warnings();
  }

  @Override
  public Format format() {
    return new Format("json", text.charset().name(), null, null, null);
  }
}
