package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.engine.random.RandomStream;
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
