package dev.neurogrove.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingCasesTest {

  private final MemoryCatalog catalog = new MemoryCatalog();

  private Dataset read(String file, String query) {
    return catalog.add(Cases.file(file), Options.of(query));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      percent.csv               | 40 | 2 | 0 | share         | NUMBER   | 35.43, 46.42
      percent-rows.xlsx         | 1  | 1 | 0 | share         | NUMBER   | 50.0
      merged-down.xlsx          | 24 | 3 | 0 | site          | CATEGORY | north, north
      merged-header.xlsx        | 24 | 5 | 0 | plot          | CATEGORY | b, a
      merged-header.xlsx        | 24 | 5 | 2 | before height | NUMBER   | 5.89, 3.82
      merged-header.xlsx        | 24 | 5 | 3 | after mass    | NUMBER   | 7.51, 7.32
      no-styles.xlsx            | 10 | 3 | 0 | a             | NUMBER   | 7.2, 9.24
      escapes.xlsx              | 20 | 2 | 0 | mass (g)      | NUMBER   | 7.93, 4.55
      blanks-then-tab.data      | 12 | 5 | 3 | column4       | NUMBER   | 3828.0, 3171.0
      blanks-then-tab.data      | 12 | 5 | 4 | column5       | CATEGORY | rotary pump, piston pump
      r-write-table.tsv         | 40 | 4 | 0 | column1       | TEXT     | g1, g2
      r-write-table.tsv         | 40 | 4 | 1 | len           | NUMBER   | 0.8, 2.35
      mean-footer.csv           | 20 | 3 | 0 | site          | CATEGORY | c, a
      subtotals.csv             | 15 | 3 | 2 | y             | NUMBER   | 1.0, 3.0, 5.0, 7.0, 9.0, 1.0
      single-quotes.csv         | 40 | 3 | 0 | column1       | NUMBER   | 4.8, 0.37
      single-quotes.csv         | 40 | 3 | 2 | column3       | CATEGORY | no, no, yes
      durations.csv             | 40 | 3 | 0 | lap           | NUMBER   | 9085.0, 10903.0
      suffix-km.csv             | 40 | 3 | 0 | views         | NUMBER   | 4990.0, 3670000.0, 349.0
      fortran.dat               | 40 | 3 | 0 | column1       | NUMBER   | 2.82, 18.7, 390.0
      accounting.csv            | 40 | 2 | 0 | amount        | NUMBER   | 1200.0, -35.1, 0.0, 8.25
      zip-codes.csv             | 40 | 3 | 0 | zip           | CATEGORY | 10001, 00501
      big-codes.csv             | 40 | 3 | 0 | account       | CATEGORY | 1234567890123456001, 1234567890123456002
      dotted-labels.csv         | 40 | 3 | 2 | class         | CATEGORY | 2.1, 2.1, 1.2
      na-label.csv              | 40 | 3 | 2 | region        | CATEGORY | EU, NA, AS, SA
      table.csv.gz              | 40 | 3 | 2 | y             | CATEGORY | p, q
      table.zip                 | 40 | 3 | 0 | a             | NUMBER   | 7.56, 7.6
      table.parquet             | 40 | 3 | 1 | b             | NUMBER   | 2.83, 1.76
      table.json                | 40 | 3 | 1 | b             | NUMBER   | 2.83, 1.76
      table.arff                | 40 | 3 | 2 | class         | CATEGORY | p, q
      """)
  void givesItsRightValues(String file, int rows, int columns, int index, String name, ColumnType type, String first) {
    Dataset dataset = read(file, "");

    assertThat(dataset.rows()).isEqualTo(rows);
    assertThat(dataset.columns()).hasSize(columns).allMatch(column -> column.missing() == 0);
    assertThat(dataset.columns().get(index)).extracting(ColumnProfile::name, ColumnProfile::type)
        .containsExactly(name, type);
    assertThat(catalog.cells(dataset, index)).map(String::valueOf).startsWith(first.split(", "));
  }

  @ParameterizedTest
  @CsvSource({"iso-dates.xlsx, 2024-03-01, 2024-03-20", "east-asian-dates.xlsx, 2024-03-01, 2024-03-20",
      "two-digit-years.csv, 1950-12-31, 2019-12-31", "newest-first-isoweek.csv, 2022-12-26, 2024-02-12",
      "newest-first-yyyy-mon.csv, 2015-01-01, 2019-12-01"})
  void hasDates(String file, String earliest, String latest) {
    assertThat(read(file, "").columns().getFirst().dates()).isEqualTo(new ColumnProfile.Dates(earliest, latest));
  }

  @ParameterizedTest
  @CsvSource({"big-codes.csv, 0", "dotted-labels.csv, 2", "na-label.csv, 2"})
  void keepsFourCategoriesApartAndSaysSo(String file, int column) {
    Dataset dataset = read(file, "");

    assertThat(dataset.columns().get(column).distinct()).isEqualTo(4);
    assertThat(dataset.warnings()).singleElement().asString().contains(dataset.columnNames().get(column));
  }

  @ParameterizedTest
  @CsvSource({"uncalculated.xlsx, file, never calculated", "spectra.csv, header, header=true",
      "two-marks.tsv, decimal, decimal=point"})
  void isRefusedWithItsCause(String file, String parameter, String message) {
    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> read(file, "")).withMessageContaining(message)
        .extracting(UnreadableFile::parameter).isEqualTo(parameter);
  }

  @Test
  void theAdviceOfThoseRefusalsWorks() {
    assertThat(read("spectra.csv", "header=true").rows()).isEqualTo(40);
    assertThat(catalog.cells(read("two-marks.tsv", "decimal=point"), 0)).containsExactly(1.234, 1234.0);
    assertThat(catalog.cells(read("two-marks.tsv", "decimal=comma"), 0)).containsExactly(1234.0, 1.234);
  }

  @Test
  void eachGuessShowsAndCanBeOverridden() {
    assertThat(read("subtotals.csv", "").reading().totalLines()).isEqualTo("7,13,19-20");
    assertThat(read("subtotals.csv", "keepTotals=true").rows()).isEqualTo(19);
    assertThat(read("mean-footer.csv", "keepTotals=true").rows()).isEqualTo(22);
    assertThat(read("mean-footer.csv", "keepLines=22").rows()).isGreaterThan(20);
    assertThat(read("two-digit-years.csv", "").reading().firstYear()).isEqualTo(1940);
    assertThat(read("two-digit-years.csv", "firstYear=1850").columns().getFirst().dates().latest())
        .isEqualTo("1919-12-31");
    assertThat(read("na-label.csv", "").reading().notMissing()).containsExactly("NA");
    assertThat(read("na-label.csv", "missing=NA").reading().markers()).map(ColumnProfile.Count::value)
        .containsExactly("NA");
    assertThat(read("single-quotes.csv", "").reading().quote()).isEqualTo("single");
    assertThat(catalog.cells(read("single-quotes.csv", "quote=none&header=false"), 1)).startsWith("'a'");
    assertThat(read("r-write-table.tsv", "").reading().rowNames()).isTrue();
    assertThat(read("r-write-table.tsv", "rowNames=false").columnNames()).containsExactly("len", "dose", "y",
        "column4");
    assertThat(catalog.cells(read("zip-codes.csv", "type=zip:number"), 0)).startsWith(10001.0, 501.0);
    assertThat(read("table.zip", "").reading()).extracting(Reading::compression, Reading::entry)
        .containsExactly("zip", "t.csv");
  }

  @Test
  void aSuspectedMarkerIsNamedUntilTheUserSaysWhichItIs() {
    assertThat(read("minus-200.csv", "").columns().get(1).suspectedMarkers())
        .containsExactly(new ColumnProfile.Count("-200", 22));
    assertThat(read("minus-200.csv", "missing=-200").columns().get(1))
        .extracting(ColumnProfile::missing, ColumnProfile::suspectedMarkers).containsExactly(22, null);
    Dataset real = read("minus-200.csv", "notMissing=-200.0");
    assertThat(real.columns().get(1).numbers().min()).isCloseTo(-200, within(0.0));
    assertThat(real.columns().get(1).suspectedMarkers()).isNull();
    assertThat(real.warnings()).isEmpty();
  }

  @Test
  void aParameterThatMatchesNothingIsReported() {
    assertThat(read("table.json", "missing=-200, -999&notMissing=NA&sheet=x").warnings()).satisfiesExactlyInAnyOrder(
        warning -> assertThat(warning).contains("No cell matches missing=\"-200, -999\"", "repeat the parameter"),
        warning -> assertThat(warning).contains("notMissing=NA"), warning -> assertThat(warning).contains("no sheet"));
  }
}
