package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.problems.ProblemCase;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Headers that look like rows, titles that look like headers, and totals that look like rows. */
class LookAlikesTest extends ProblemCase {

  private static final String WORDS = csv("hue,size,kind", 24,
      row -> (row % 2 == 0 ? "red" : "blue") + "," + (row % 3 == 0 ? "big" : "small") + "," + "abc".charAt(row / 8));
  private static final String SALES = csv("shop,units,price", 9,
      row -> "abc".charAt(row % 3) + "," + (10 + row * 7 % 9) + "," + (row % 4 + 0.25));

  @Test
  void theNamesThatPandasGivesColumns() {
    assertThat(names("0,1", row -> row * 7 % 9 + ".5,." + row + "1")).containsExactly("0", "1");
    assertThat(names("0,1", row -> row + "," + "ab".charAt(row % 2))).containsExactly("0", "1");
    assertThat(names("0,1,2", row -> "1." + row * 7 % 9 + ",2.5,3." + row)).containsExactly("0", "1", "2");
    assertThat(names(",0,1", row -> row + ",3,4")).containsExactly("column1", "0", "1");
    assertThat(names(",0", row -> row + ",3")).containsExactly("column1", "0");
    assertThat(names("0,1,kind", row -> "3,4," + "ab".charAt(row % 2))).containsExactly("0", "1", "kind");
  }

  private String[] names(String header, IntFunction<String> row) {
    Dataset dataset = catalog.add(csv(header, 12, row));
    assertThat(dataset.rows()).isEqualTo(12);
    return dataset.columnNames().toArray(String[]::new);
  }

  @Test
  void zeroAndOneAreARowWhereTheyComeAgainAndAreElseAskedAbout() {
    String bits = csv("0,1", 12, row -> row % 2 + "," + row / 2 % 2);
    assertThat(catalog.add(bits).rows()).isEqualTo(13);
    assertThat(catalog.add(bits.getBytes(UTF_8), Options.of("header=true")).rows()).isEqualTo(12);
    assertThat(catalog.add(csv("0,1,a", 12, row -> "3,4," + "ab".charAt(row % 2))).rows()).isEqualTo(13);

    assertThat(catalog.add(csv("0", 12, row -> "" + (row * 7 % 9 + 1))).rows()).isEqualTo(13);

    assertAsksAboutTheHeader(csv("0,1", 12, row -> row + 3 + "," + row * row));
    assertAsksAboutTheHeader(csv("0,1", 9, row -> "0." + (row + 1) + "," + Math.exp((row + 1) / 10.0)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Survey,Spring wave,\n", "Survey,Spring wave,draft\n\n", "Survey,Spring,\nBy,Us,\n,,\n"})
  void aTitleOfSeveralCellsAboveWords(String title) {
    assertThat(catalog.add(title + WORDS).hash()).isEqualTo(catalog.add(WORDS).hash());
  }

  @Test
  void twoFullLinesOfNewWordsAreAskedAbout() {
    byte[] file = ("Survey,Spring wave,draft\n" + WORDS).getBytes(UTF_8);

    assertAsksAboutTheHeader(new String(file, UTF_8));
    assertThat(catalog.add(file, Options.of("skipLines=1-1")).hash()).isEqualTo(catalog.add(WORDS).hash());
    assertThat(catalog.add(file, Options.of("header=true")).rows()).isEqualTo(25);
    assertThat(catalog.add(WORDS.replaceFirst("\n", "\n\n")).hash()).isEqualTo(catalog.add(WORDS).hash());
  }

  private void assertAsksAboutTheHeader(String file) {
    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> catalog.add(file))
        .withMessageContaining("header=true");
  }

  @ParameterizedTest
  @ValueSource(strings = {",126,14.25", "All,126,14.25", ",126,", ",126,1.58", ",126,14.26\nSource: own count"})
  void aTotalWithNoLabelIsNoRow(String total) {
    Dataset dataset = catalog.add(SALES + total);

    assertThat(dataset.hash()).isEqualTo(catalog.add(SALES).hash());
    assertThat(dataset.warnings()).first().asString().contains("of totals or statistics: line 11");
  }

  @Test
  void aTotalBelowManyBlocksOfSignedNumbers() {
    String rows = csv("a,b", 100_000, row -> (row % 7 - 3) + ".125," + row % 5);
    double sum = IntStream.range(0, 100_000).mapToDouble(row -> Double.parseDouble((row % 7 - 3) + ".125")).sum();

    assertThat(catalog.add(rows + sum + ",200000").hash()).isEqualTo(catalog.add(rows).hash());
  }

  @Test
  void rowsThatAreSumsByChanceStay() {
    assertThat(catalog.add(csv("n,cells", 40, row -> row + "," + (1L << row))).rows()).isEqualTo(40);
    assertThat(catalog.add("a,b\n1,2\n2,3\n3,5\n").rows()).isEqualTo(3);
    int[] doses = {0, 1, 2, 3, 4, 5, 10, 25};
    assertThat(catalog.add(csv("dose,response", 8, row -> doses[row] + ",0." + row)).rows()).isEqualTo(8);
    assertThat(catalog.add(csv("dose,alive", 8, row -> doses[row] + "," + (row < 5))).rows()).isEqualTo(8);
    assertThat(catalog.add("a,b\n1,2\n2,4\n3,6\n4,8\n10,20\n").rows()).isEqualTo(5);
    RandomStream random = RandomStream.of(1);
    for (int table = 0; table < 300; table++) {
      int rows = 4 + random.nextInt(12);
      assertThat(catalog.add(csv("a,b", rows, _ -> random.nextInt(7) - 3 + "," + random.nextInt(4))).rows())
          .isEqualTo(rows);
    }
  }
}
