package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnTypesTest {

  private final MemoryCatalog catalog = new MemoryCatalog();

  /** A table whose second column has the given name and cells. */
  private Dataset table(String name, int rows, IntFunction<Object> cell, String query) {
    String text = IntStream.range(0, rows).mapToObj(row -> row % 5 + "\t" + cell.apply(row) + "\n")
        .collect(Collectors.joining("", "other\t" + name + "\n", ""));
    return catalog.add(text.getBytes(UTF_8), Options.of(query));
  }

  private ColumnProfile column(String name, int rows, IntFunction<Object> cell) {
    return table(name, rows, cell, "").columns().get(1);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      2024-03-15                    | 2024-03-15
      2024/3/15                     | 2024-03-15
      15.03.2024                    | 2024-03-15
      05.03.24                      | 2024-03-05
      15/03/2024                    | 2024-03-15
      3/15/99                       | 1999-03-15
      15-Mar-24                     | 2024-03-15
      Friday, March 15th, 2024      | 2024-03-15
      15 March 2024 2:05 pm         | 2024-03-15T14:05:00
      2024-03-15T14:05:30.5+02:00   | 2024-03-15T12:05:30.5
      1749-03                       | 1749-03-01
      Mar 2024                      | 2024-03-01
      03/2024                       | 2024-03-01
      2024-Q2                       | 2024-04-01
      2024W07                       | 2024-02-12
      2020-W53-5                    | 2021-01-01
      2019 Dec                      | 2019-12-01
      2019M11                       | 2019-11-01
      15. März 2024                 | 2024-03-15
      2024年3月15日                 | 2024-03-15
      15MAR2024:14:05:00            | 2024-03-15T14:05:00
      20240315T140500Z              | 2024-03-15T14:05:00
      Fri Mar 15 14:05:00 UTC 2024  | 2024-03-15T14:05:00
      """)
  void dates(String written, String iso) {
    assertThat(column("when", 3, _ -> written).dates().earliest()).isEqualTo(iso);
  }

  @Test
  void aLateCellSettlesWhatTheFirstRowsLeaveOpen() {
    int rows = 30_000;

    assertThat(column("x", rows, row -> row < rows - 1 ? "1,234" : "0,5").numbers().max()).isEqualTo(1.234);
    assertThat(column("x", rows, row -> row < rows - 1 ? "1.234" : "1.234,5").numbers().min()).isEqualTo(1234);
    assertThat(column("x", rows, row -> row < rows - 1 ? "01/02/2024" : "01/13/2024").dates().earliest())
        .isEqualTo("2024-01-02");
    assertThat(column("x", rows, row -> row < rows - 1 ? "-" : "1.5").type()).isEqualTo(ColumnType.NUMBER);
    assertThat(column("", rows, row -> row < rows - 1 ? "" : "late").type()).isEqualTo(ColumnType.CATEGORY);
  }

  @Test
  void aLateCellShowsThatNumbersAreCodes() {
    int rows = 30_000;

    assertThat(column("zip", rows, row -> row < rows - 1 ? 10_001 + row % 5 : "00501").distinct()).isEqualTo(6);
    assertThat(column("part", rows, row -> row < rows - 2 ? "1." + row % 3 : "1.10").distinct()).isEqualTo(4);
  }

  @Test
  void quantitiesThatLookLikeCodesStayNumbersWithAWord() {
    for (Dataset dataset : List.of(table("month", 40, row -> "%02d".formatted(1 + row % 12), ""),
        table("price", 40, row -> row % 3 + (row % 2 == 0 ? ".5" : ".50"), ""))) {
      assertThat(dataset.columns().get(1).type()).isEqualTo(ColumnType.NUMBER);
      assertThat(dataset.warnings()).singleElement().asString().contains("read as quantities");
    }
  }

  @Test
  void lettersAfterDigits() {
    assertThat(column("mass", 40, row -> row + ".5kg").numbers().unit()).isEqualTo("kg");
    assertThat(column("heat", 40, row -> 280 + row + "K").numbers().max()).isEqualTo(319);
    assertThat(column("net", 40, row -> 3 + row % 3 + "G").type()).isEqualTo(ColumnType.CATEGORY);
    assertThat(column("class", 40, row -> List.of("1st", "2nd", "3rd").get(row % 3)).distinct()).isEqualTo(3);
    assertThat(column("seat", 400, row -> row % 30 + "ABM".substring(row % 3, row % 3 + 1)).type())
        .isEqualTo(ColumnType.CATEGORY);
  }

  @Test
  void valuesInAFormThatIsNotReadAreNeverLeftOutWithoutAWord() {
    for (String form : List.of("%d ft 3", "%d/128", "1.5..%d", "FY20%d/25", "~%d", "%dh 5m", "Spring %d")) {
      assertThat(table("x", 40, row -> form.formatted(row + 10), "").warnings()).as(form).singleElement().asString()
          .contains("looks like numbers or dates");
    }
    assertThat(table("x", 40, row -> "P" + row, "").warnings()).isEmpty();
  }

  @Test
  void timesAreSeconds() {
    IntFunction<Object> mixed = row -> row == 0 ? "1:02:03" : "12:3" + row;

    assertThat(column("x", 5, row -> "2:3" + row).numbers().min()).isEqualTo(9000);
    assertThat(table("x", 5, row -> "2:3" + row, "clock=m:ss").columns().get(1).numbers().min()).isEqualTo(150);
    assertThat(column("x", 5, row -> "2:3" + row + ".5").numbers().min()).isEqualTo(150.5);
    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> column("x", 5, mixed))
        .withMessageContaining("clock=m:ss");
  }

  @Test
  void aRunOfTwoDigitYearsStaysTogether() {
    assertThat(column("born", 60, row -> "15.03.%02d".formatted(25 + row)).dates())
        .isEqualTo(new ColumnProfile.Dates("1925-03-15", "1984-03-15"));
    assertThat(column("seen", 40, row -> "15.03.%02d".formatted((85 + row) % 100)).dates())
        .isEqualTo(new ColumnProfile.Dates("1985-03-15", "2024-03-15"));
  }

  @Test
  void theYearMayComeFirst() {
    IntFunction<Object> days = row -> "24-03-%02d".formatted(row + 1);

    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> column("x", 28, days))
        .withMessageContaining("dateOrder=yearFirst");
    assertThat(table("x", 28, days, "dateOrder=yearFirst").columns().get(1).dates().latest()).isEqualTo("2024-03-28");
    assertThat(table("x", 28, row -> 20240301 + row, "type=x:date").columns().get(1).dates().latest())
        .isEqualTo("2024-03-28");
  }

  @ParameterizedTest
  @CsvSource({"45366, 2024-03-15", "45366.5, 2024-03-15T12:00:00", "20240315, 2024-03-15", "1710460800, 2024-03-15",
      "1710460800000, 2024-03-15"})
  void digitsAreDatesUnderThatName(String digits, String iso) {
    assertThat(column("order date", 5, _ -> digits).dates().earliest()).isEqualTo(iso);
    assertThat(column("amount", 5, _ -> digits).type()).isEqualTo(ColumnType.NUMBER);
    assertThat(column("order date", 5, row -> row == 4 ? "17" : digits).type()).isEqualTo(ColumnType.NUMBER);
  }

  @Test
  void aDashCanBeZeroAndAVersionIsNoQuantity() {
    IntFunction<Object> accounts = row -> row % 2 == 0 ? "-" : "(1.50)";

    assertThat(table("x", 10, accounts, "").warnings()).singleElement().asString().contains("notMissing=-");
    assertThat(catalog.cells(table("x", 10, accounts, "notMissing=-"), 1)).containsOnly(0.0, -1.5);
    assertThat(column("v", 12, row -> "1." + (8 + row % 4)).type()).isEqualTo(ColumnType.CATEGORY);
    assertThat(column("v", 12, row -> "1." + (1 + row % 9) + "0").type()).isEqualTo(ColumnType.NUMBER);
    assertThat(column("v", 12, row -> "PT1M" + row + "S").numbers().max()).isEqualTo(71);
  }

  @Test
  void naIsMissingWhereItIsNoCode() {
    assertThat(column("x", 9, row -> List.of("YES", "NO", "NA").get(row % 3)).missing()).isEqualTo(3);
    assertThat(column("x", 9, row -> List.of("\"CA\"", "\"NY\"", "NA").get(row % 3)).missing()).isEqualTo(3);
    assertThat(table("x", 9, row -> List.of("EMEA", "APAC", "NA").get(row % 3), "").warnings()).singleElement()
        .asString().contains("notMissing=NA");
    assertThat(table("x", 9, row -> List.of("EMEA", "APAC", "NA").get(row % 3), "notMissing=NA").columns().get(1)
        .distinct()).isEqualTo(3);
  }

  @Test
  void wordsAmongNumbersThatAreNoFault() {
    assertThat(column("children", 40, row -> row % 4 == 3 ? "3+" : row % 4).type()).isEqualTo(ColumnType.CATEGORY);
    assertThat(column("ticket", 80, row -> row % 4 == 0 ? "PC " + row : 1000 + row).type()).isEqualTo(ColumnType.TEXT);
    assertThat(column("term", 40, row -> row % 2 == 0 ? "1 year" : "3 years").type()).isEqualTo(ColumnType.CATEGORY);
    assertThat(column("mass", 40, row -> row + ".5 kg").numbers().unit()).isEqualTo("kg");
  }

  @Test
  void someMarkersAreCategoriesAmongWords() {
    assertThat(column("sign", 10, row -> row % 2 == 0 ? "+" : "-").missing()).isZero();
    assertThat(column("pool", 10, row -> row % 2 == 0 ? "None" : "Big").missing()).isZero();
    assertThat(column("size", 10, row -> row % 2 == 0 ? "-" : "1.5").missing()).isEqualTo(5);
  }

  @Test
  void aNumberIsMissingOnlyWhereTheUploadSaysSo() {
    IntFunction<Object> cells = row -> row == 1 ? "-200.0" : row;

    assertThat(column("x", 10, cells).numbers().min()).isEqualTo(-200);
    assertThat(table("x", 10, cells, "missing=-200").columns().get(1).missing()).isEqualTo(1);
  }

  @Test
  void letterCaseCanBeKept() {
    IntFunction<Object> cells = row -> row % 3 == 0 ? "a" : "A";

    assertThat(column("x", 9, cells).counts()).containsExactly(new ColumnProfile.Count("A", 9));
    assertThat(table("x", 9, cells, "keepCase=true").columns().get(1).distinct()).isEqualTo(2);
  }

  @Test
  void numbersAreProfiled() {
    ColumnProfile.Numbers numbers = column("x", 4, row -> 1_000_000_000 + row * row).numbers();

    assertThat(numbers.mean()).isEqualTo(1_000_000_003.5);
    assertThat(numbers.deviation()).isCloseTo(3.5, within(1e-12));
    assertThat(numbers.order()).isEqualTo(ColumnProfile.Order.RISING);
  }

  @Test
  void idsAreToldFromMeasurements() {
    RandomStream random = RandomStream.of(5);
    int[] shuffled = random.permutation(200);

    assertThat(column("a", 200, row -> row + 1).unfit()).isEqualTo(Unfit.ROW_NUMBER);
    assertThat(column("a", 200, row -> 5000 + shuffled[row]).unfit()).isEqualTo(Unfit.ID);
    assertThat(column("customerId", 200, _ -> random.nextInt(1 << 30)).unfit()).isEqualTo(Unfit.ID);
    assertThat(column("Sample no.", 200, _ -> random.nextInt(1 << 30)).unfit()).isEqualTo(Unfit.ID);
    assertThat(column("a", 200, row -> "P" + row).unfit()).isEqualTo(Unfit.TEXT);
    assertThat(column("a", 900, row -> "P" + row % 150).unfit()).isEqualTo(Unfit.MANY_CATEGORIES);
    assertThat(column("a", 200, _ -> 7).unfit()).isEqualTo(Unfit.CONSTANT);
    assertThat(column("a", 200, _ -> "").unfit()).isEqualTo(Unfit.EMPTY);

    assertThat(column("income", 200, _ -> random.nextInt(1 << 30)).unfit()).isNull();
    assertThat(column("humid", 200, _ -> random.nextInt(100)).unfit()).isNull();
    assertThat(column("shop_id", 200, row -> row % 4).unfit()).isNull();
    assertThat(column("ticked", 200, row -> row % 4 == 0 ? "x" : "").unfit()).isNull();
  }
}
