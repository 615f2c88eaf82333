package dev.neurogrove.models.prediction;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.reading.format.SpooledFile;
import dev.neurogrove.platform.json.JsonErrors;
import dev.neurogrove.platform.web.ApiException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** The rows of {@code {"rows": [...]}}, or of a bare list as pandas writes it, with one row in memory at a time. */
final class JsonRows implements Iterator<Map<String, @Nullable Object>> {

  private static final int MAX_ROW_BYTES = 1 << 20;
  private static final int PEEK_BYTES = 256;
  private static final String SHAPE = "must be {\"rows\": [{\"column name\": value, ...}, ...]}";
  private static final Pattern START = Pattern.compile("\uFEFF?\\s*(\\{|\\[\\s*[\\[{\\]])");
  /** An object that begins with a cell is a line of JSON Lines, which is read as any other file is. */
  private static final Pattern RECORD = Pattern.compile("\uFEFF?\\s*+\\{\\s*+\"(?!rows\")[^\"]*+\"\\s*+:\\s*+[^\\[]");
  /** Python's json module writes a missing number as NaN. */
  private static final JsonFactory JSON = JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
      .streamReadConstraints(StreamReadConstraints.builder().maxStringLength(MAX_ROW_BYTES).build()).build();

  private final JsonParser parser;
  private final Set<String> names = new HashSet<>();
  private int nameCharacters;
  private int index;

  private JsonRows(JsonParser parser) {
    this.parser = parser;
    parser.nextToken();
  }

  /** Leaves the stream where it was. */
  static boolean begins(BufferedInputStream body, boolean declaredJson) throws IOException {
    body.mark(PEEK_BYTES);
    String start = new String(body.readNBytes(PEEK_BYTES), UTF_8);
    body.reset();
    return (declaredJson || START.matcher(start).lookingAt()) && !RECORD.matcher(start).lookingAt();
  }

  /** Hands the rows to a reader that takes them all, and returns its warnings. */
  static List<String> read(InputStream body, Function<JsonRows, List<String>> reader) {
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), body)) {
      boolean wrapped = parser.nextToken() == JsonToken.START_OBJECT;
      if (wrapped) {
        require("rows".equals(parser.nextName()), "body", SHAPE);
        parser.nextToken();
      }
      require(parser.hasToken(JsonToken.START_ARRAY), wrapped ? "rows" : "body", wrapped ? "must be a list" : SHAPE);
      List<String> warnings = reader.apply(new JsonRows(parser));
      require((!wrapped || parser.nextToken() == JsonToken.END_OBJECT) && parser.nextToken() == null, "body",
          SHAPE + " and nothing more");
      return warnings;
    } catch (JacksonException failure) {
      throw JsonErrors.refusal(failure);
    }
  }

  @Override
  public boolean hasNext() {
    return !parser.hasToken(JsonToken.END_ARRAY);
  }

  @Override
  public Map<String, @Nullable Object> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    if (!parser.hasToken(JsonToken.START_OBJECT)) {
      throw ApiException.invalid(place(), "must be an object keyed by column name");
    }
    long start = position();
    SpooledFile.refuseTooLarge(start);
    Map<String, @Nullable Object> row = new HashMap<>();
    for (String column = parser.nextName(); column != null; column = parser.nextName()) {
      if (row.containsKey(column)) {
        throw ApiException.invalid(place() + "." + column, "is given twice");
      }
      noteName(column);
      row.put(column, cell(column));
      if (position() - start > MAX_ROW_BYTES) {
        throw ApiException
            .tooLarge("A row may hold at most " + (MAX_ROW_BYTES >> 20) + " MB; " + place() + " has more.");
      }
    }
    parser.nextToken();
    index++;
    return row;
  }

  /** The parser keeps every name that it has met. */
  private void noteName(String column) {
    nameCharacters += names.add(column) ? column.length() : 0;
    if (nameCharacters > MAX_ROW_BYTES) {
      throw ApiException.tooLarge("All the different column names of a request may hold at most "
          + (MAX_ROW_BYTES >> 20) + " MB.");
    }
  }

  private @Nullable Object cell(String column) {
    return switch (parser.nextToken()) {
      case VALUE_STRING -> parser.getString();
      case VALUE_NUMBER_INT -> parser.getNumberValue();
      case VALUE_NUMBER_FLOAT -> Double.isNaN(parser.getDoubleValue()) ? null : parser.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NULL -> null;
      default -> throw ApiException.invalid(place() + "." + column, "must be text, a number, true, false or null");
    };
  }

  /** Jackson counts bytes in UTF-8 and characters in the other encodings. */
  private long position() {
    var location = parser.currentLocation();
    return Math.max(location.getByteOffset(), location.getCharOffset());
  }

  private String place() {
    return "rows[" + index + "]";
  }

  private static void require(boolean condition, String field, String message) {
    if (!condition) {
      throw ApiException.invalid(field, message);
    }
  }
}
