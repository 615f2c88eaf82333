package dev.neurogrove.datasets;

import dev.neurogrove.datasets.reading.ReadOptions;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Reading;
import dev.neurogrove.platform.web.ApiException;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.reflect.RecordComponent;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** The parameters of an upload. Each settles something that is otherwise found from the file. */
@ParameterObject
record UploadParameters(
    @Parameter(description = "A name that no other data set has, of up to 200 characters. Problems can use it in place "
        + "of the id.") @Nullable String name,
    @Parameter(
        description = "One character, or `comma`, `semicolon`, `tab`, `whitespace` or `none`.") @Nullable String separator,
    @Parameter(description = "Whether a line names the columns.") @Nullable Boolean header,
    @Parameter(description = "The decimal mark.", schema = @Schema(allowableValues = {
        "point", "comma"})) @Nullable String decimal,
    @Parameter(description = "How to read a date such as 01/02/2024.",
        schema = @Schema(allowableValues = {"dayFirst", "monthFirst"})) @Nullable String dateOrder,
    @Parameter(description = "The text's character set, such as `windows-1252`.") @Nullable String encoding,
    @Parameter(description = "The name of a workbook's sheet.") @Nullable String sheet,
    @Parameter(description = "Lines to leave out, counted from 1, such as `1-3,250`.") @Nullable String skipLines,
    @Parameter(
        description = "Further markers of a missing cell, such as `-200`. Repeat it for several.") @Nullable List<String> missing,
    @Parameter(description = "A column's type, such as `zip:category`. The types are `number`, `category`, `date` and "
        + "`text`. Repeat it for several.") @Nullable List<String> type,
    @Parameter(description = "Whether categories that differ only in letter case stay apart. By default they are "
        + "one.") @Nullable Boolean keepCase) {

  private static final int LONGEST_NAME = 200;
  private static final Pattern RANGE = Pattern.compile(" *(\\d{1,9})(?:-(\\d{1,9}))? *");
  private static final Map<String, Character> SEPARATORS = Map.of("comma", ',', "semicolon", ';', "tab", '\t', "\\t",
      '\t', "whitespace", ReadOptions.WHITESPACE, "space", ReadOptions.WHITESPACE, "none", ReadOptions.NO_SEPARATOR);

  /** A misspelt parameter must not pass for one that was heeded. */
  static void refuseUnknown(Set<String> given) {
    List<String> known =
        Arrays.stream(UploadParameters.class.getRecordComponents()).map(RecordComponent::getName).toList();
    given.stream().filter(parameter -> !known.contains(parameter) && !parameter.equals("file")).findFirst()
        .ifPresent(unknown -> {
          throw ApiException.invalid(unknown,
              "is no parameter of an upload. Those are " + String.join(", ", known) + ".");
        });
  }

  @Nullable
  String checkedName() {
    if (name != null && (name.isBlank() || name.length() > LONGEST_NAME
        || name.chars().anyMatch(Character::isISOControl))) {
      throw ApiException.invalid("name", "must have 1 to " + LONGEST_NAME + " characters, and no control characters");
    }
    return name == null ? null : name.strip();
  }

  /** Takes the lists as they were sent, since Spring would cut a lone value such as -999,0 at its comma. */
  ReadOptions options(Map<String, String[]> sent) {
    String mark = ".".equals(decimal) ? Reading.POINT : ",".equals(decimal) ? Reading.COMMA : decimal;
    return new ReadOptions(separatorCharacter(), header, choice("decimal", mark, Reading.COMMA, Reading.POINT),
        choice("dateOrder", dateOrder, Reading.DAY_FIRST, Reading.MONTH_FIRST), charset(), sheet, skippedLines(),
        List.of(sent.getOrDefault("missing", new String[0])), types(sent.getOrDefault("type", new String[0])),
        Boolean.TRUE.equals(keepCase));
  }

  private @Nullable Character separatorCharacter() {
    if (separator == null) {
      return null;
    }
    if (separator.length() == 1 && !"\"\r\n".contains(separator)) {
      return separator.charAt(0);
    }
    Character named = SEPARATORS.get(separator.toLowerCase(Locale.ROOT));
    if (named == null) {
      throw ApiException.invalid("separator", "must be one character other than a quote or a line end, or comma, "
          + "semicolon, tab, whitespace or none");
    }
    return named;
  }

  private static @Nullable Boolean choice(String parameter, @Nullable String value, String yes, String no) {
    if (value != null && !value.equalsIgnoreCase(yes) && !value.equalsIgnoreCase(no)) {
      throw ApiException.invalid(parameter, "must be " + yes + " or " + no);
    }
    return value == null ? null : value.equalsIgnoreCase(yes);
  }

  private @Nullable Charset charset() {
    try {
      return encoding == null ? null : Charset.forName(encoding);
    } catch (IllegalArgumentException _) {
      throw ApiException.invalid("encoding", "must name a character set, such as UTF-8, UTF-16LE or windows-1252");
    }
  }

  private LongPredicate skippedLines() {
    LongPredicate skipped = _ -> false;
    for (String part : skipLines == null ? new String[0] : skipLines.split(",", -1)) {
      Matcher range = RANGE.matcher(part);
      long first = range.matches() ? Long.parseLong(range.group(1)) : 0;
      long last = first == 0 || range.group(2) == null ? first : Long.parseLong(range.group(2));
      if (first == 0 || last < first) {
        throw ApiException.invalid("skipLines", "must list line numbers from 1, or ranges of them, such as 1-3,250");
      }
      skipped = skipped.or(line -> line >= first && line <= last);
    }
    return skipped;
  }

  private static Map<String, ColumnType> types(String[] sent) {
    Map<String, ColumnType> types = new LinkedHashMap<>();
    for (String pair : sent) {
      int colon = pair.lastIndexOf(':');
      ColumnType type = Arrays.stream(ColumnType.values())
          .filter(known -> colon > 0 && known.name().equalsIgnoreCase(pair.substring(colon + 1).strip())).findFirst()
          .orElseThrow(() -> ApiException.invalid("type", "must be a column's name, a colon, and number, category, "
              + "date or text"));
      types.put(pair.substring(0, colon), type);
    }
    return types;
  }
}
