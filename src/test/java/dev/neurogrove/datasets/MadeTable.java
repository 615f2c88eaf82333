package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.engine.random.RandomStream;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.WeekFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Worksheet;
import tools.jackson.databind.json.JsonMapper;

/** A random table, each of whose columns is of a kind that is easily misread, together with its right values. */
record MadeTable(int rows, List<Made> columns) {

  /**
   * @param text as a CSV file has it
   * @param right what it must be read as
   * @param typed what a format with types stores: a number, a date or the text
   */
  record Value(String text, Object right, Object typed) {

    static Value word(String text) {
      return new Value(text, text, text);
    }

    static Value written(String text, double right) {
      return new Value(text, right, text);
    }
  }

  /** @param format of a workbook's cells; with one, the typed values are for workbooks alone */
  record Made(String name, String format, List<Value> values) {}

  private static final int KINDS = 14;

  static MadeTable of(RandomStream random) {
    int rows = 30 + random.nextInt(30);
    return new MadeTable(rows, IntStream.range(0, 2 + random.nextInt(4))
        .mapToObj(
            column -> column("col " + (char) ('a' + column), column == 0 ? 0 : random.nextInt(KINDS), rows, random))
        .toList());
  }

  private static Made column(String name, int kind, int rows, RandomStream random) {
    LocalDate start = LocalDate.of(1945 + random.nextInt(20), 1 + random.nextInt(12), 13 + random.nextInt(15));
    String dateForm = List.of("M/d/yy", "dd.MM.yyyy", "d MMM yy", "yyyy-MM-dd").get(random.nextInt(4));
    IntFunction<Value> value = row -> {
      BigDecimal number = BigDecimal.valueOf(1 + random.nextInt(9999), 2);
      LocalDate day = start.plusYears(row);
      int seconds = random.nextInt(100_000);
      return switch (kind) {
        case 0 -> new Value(number.toPlainString(), number.doubleValue(), number.doubleValue());
        case 1 -> new Value(number + "%", number.doubleValue(), number.doubleValue() / 100);
        case 2 -> new Value(day.format(DateTimeFormatter.ofPattern(dateForm, Locale.ENGLISH)), epoch(day), day);
        case 3 -> new Value("%d:%02d:%02d".formatted(seconds / 3600, seconds / 60 % 60, seconds % 60), (double) seconds,
            seconds / 86_400.0);
        case 4 ->
          new Value("%05d".formatted(row % 4 * 4321 + 7), "%05d".formatted(row % 4 * 4321 + 7), row % 4 * 4321 + 7);
        case 5 -> Value.word("900719925474099300" + row % 4);
        case 6 -> Value.word(List.of("3.1", "3.10", "3.9", "3.11").get(row % 4));
        case 7 -> Value.word(List.of("DE", "NA", "FR").get(row % 3));
        case 8 -> Value.written(number + List.of("", "K", "M", "bn").get(row % 4),
            number.scaleByPowerOfTen(3 * (row % 4)).doubleValue());
        case 9 -> row % 3 == 0
            ? Value.written(row % 2 == 0 ? "$(" + number + ")" : "($" + number + ")", -number.doubleValue())
            : row % 7 == 1
                ? Value.written("$ -", 0)
                : Value.written("$1,2" + "%05.2f".formatted(number),
                    number.add(BigDecimal.valueOf(1200)).doubleValue());
        case 10 -> Value.written("0." + number.unscaledValue() + "D+0" + row % 3,
            Double.parseDouble("0." + number.unscaledValue() + "e" + row % 3));
        case 11 -> Value.written("%d-W%02d".formatted(day.get(WeekFields.ISO.weekBasedYear()),
            day.get(WeekFields.ISO.weekOfWeekBasedYear())), epoch(day.with(DayOfWeek.MONDAY)));
        case 12 -> Value.written(day.format(DateTimeFormatter.ofPattern("yyyy MMM", Locale.ENGLISH)),
            epoch(day.withDayOfMonth(1)));
        default -> row % 9 == 4
            ? new Value("", null, null)
            : Value.word(List.of("red elm", "ash, white", "Ünye", "it's").get(row % 4));
      };
    };
    String format = Map.of(1, "0.00%", 2, "d-mmm-yy", 3, "[h]:mm:ss", 4, "00000").get(kind);
    return new Made(name, format, IntStream.range(0, rows).mapToObj(value).toList());
  }

  private static double epoch(LocalDate day) {
    return day.toEpochDay() * 86_400.0;
  }

  List<String> names() {
    return columns.stream().map(Made::name).toList();
  }

  byte[] text(String separator, String quote, boolean quoteAll) {
    return Stream.concat(Stream.of(names()), texts()).map(cells -> cells.stream()
        .map(cell -> quoteAll || cell.contains(separator) ? quote + cell.replace(quote, quote + quote) + quote : cell)
        .collect(Collectors.joining(separator, "", "\n"))).collect(Collectors.joining()).getBytes(UTF_8);
  }

  private Stream<List<String>> texts() {
    return IntStream.range(0, rows)
        .mapToObj(row -> columns.stream().map(column -> column.values.get(row).text).toList());
  }

  /** One record for each line, which leaves out its missing cells. */
  List<String> jsonRecords() {
    return IntStream.range(0, rows).mapToObj(row -> {
      Map<String, Object> record = new LinkedHashMap<>();
      columns.forEach(column -> record.put(column.name,
          column.format == null ? column.values.get(row).typed : column.values.get(row).text));
      record.values().removeIf(Objects::isNull);
      return JsonMapper.shared().writeValueAsString(record);
    }).toList();
  }

  byte[] arff() {
    String attributes = columns.stream().map(column -> "@attribute '" + column.name + "' "
        + (column.format == null && column.values.getFirst().typed instanceof Double ? "numeric\n" : "string\n"))
        .collect(Collectors.joining());
    return texts().map(cells -> cells.stream().map(cell -> cell.isEmpty() ? "?" : "'" + cell.replace("'", "\\'") + "'")
        .collect(Collectors.joining(", "))).collect(Collectors.joining("\n", "% made up\n@RELATION r\n" + attributes
            + "@DATA\n", "\n"))
        .getBytes(UTF_8);
  }

  byte[] xlsx() {
    return Workbooks.of(book -> {
      Worksheet sheet = book.newWorksheet("Data");
      for (int column = 0; column < columns.size(); column++) {
        Made made = columns.get(column);
        sheet.value(0, column, made.name);
        for (int row = 0; row < rows; row++) {
          Workbooks.put(sheet, row + 1, column, made.values.get(row).typed, made.format);
        }
      }
    });
  }
}
