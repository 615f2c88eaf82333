package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** However a table was saved, it is read as the same table. */
class SavedFormsTest {

  private static final String HEADER = "height,größe,kind\n";
  private static final String ROWS = "1.5,1200,café\n2.25,,elm\n-3,35,café\n0.5,7,elm\n4,9,elm\n";
  private static final String CLEAN = HEADER + ROWS;

  private final MemoryCatalog catalog = new MemoryCatalog();

  @Test
  void theCleanFile() {
    Dataset dataset = catalog.add(CLEAN);

    assertThat(dataset.columnNames()).containsExactly("height", "größe", "kind");
    assertThat(dataset.columns()).map(ColumnProfile::type)
        .containsExactly(ColumnType.NUMBER, ColumnType.NUMBER, ColumnType.CATEGORY);
    assertThat(catalog.cells(dataset, 0)).containsExactly(1.5, 2.25, -3.0, 0.5, 4.0);
    assertThat(catalog.cells(dataset, 1)).containsExactly(1200.0, null, 35.0, 7.0, 9.0);
    assertThat(catalog.cells(dataset, 2)).containsExactly("café", "elm", "café", "elm", "elm");
    assertThat(dataset.warnings()).isEmpty();
    assertThat(catalog.add(CLEAN.replace("35", "36")).hash()).isNotEqualTo(dataset.hash());
  }

  static Stream<Arguments> forms() {
    String semicolons = CLEAN.replace(',', ';');
    return Stream.of(
        form("semicolons", semicolons),
        form("tabs", CLEAN.replace(',', '\t')),
        form("bars", CLEAN.replace(',', '|')),
        form("aligned with blanks and tabs", CLEAN.replace(",,", ",?,").replace(",", "  \t ").indent(2)),
        form("decimal commas", semicolons.replace('.', ',')),
        form("decimal commas and tabs", CLEAN.replace(',', '\t').replace('.', ',')),
        form("decimal commas in quotes", CLEAN.replaceAll("(\\d)\\.(\\d+)", "\"$1,$2\"")),
        form("thousands commas", CLEAN.replace("1200", "\"1,200\"")),
        form("thousands points", semicolons.replace('.', ',').replace("1200", "1.200")),
        form("thousands blanks", CLEAN.replace("1200", "1\u202F200")),
        form("currency", CLEAN.replace("1200", "\"$1,200.00\"").replace("35", "$35")),
        form("percent", CLEAN.replaceAll("(?m)^([-\\d.]+),", "$1%,")),
        form("exponents, a typographic minus", CLEAN.replace("1200", "1.2E+03").replace("-3", "−3")),
        form("accounting brackets", CLEAN.replace("-3", "(3.00)")),
        form("a trailing minus", CLEAN.replace("-3", "3.00-")),
        form("a full stop after a category", CLEAN.replaceFirst("elm", "elm.")),
        form("signs as units", HEADER + "$,-,\n" + ROWS),
        form("all in quotes", CLEAN.replaceAll("[^,\n]+", "\"$0\"")),
        form("a blank before each quote", CLEAN.replaceAll("[^,\n]+", " \"$0\"")),
        form("stray spaces", CLEAN.replace(",", " , ").replace("elm", "\u00A0elm ")),
        form("mixed letter case", CLEAN.replaceFirst("elm", "ELM")),
        form("decomposed accents", Normalizer.normalize(CLEAN, Normalizer.Form.NFD)),
        form("NA", CLEAN.replace(",,", ",NA,")),
        form("a question mark", CLEAN.replace(",,", ",?,")),
        form("a spreadsheet error", CLEAN.replace(",,", ",#DIV/0!,")),
        form("CRLF", CLEAN.replace("\n", "\r\n")),
        form("CR", CLEAN.replace("\n", "\r")),
        form("no last line end", CLEAN.strip()),
        form("empty rows", "\n" + CLEAN.replace("elm\n", "elm\n\n , ,\n") + ",,\n,,\n"),
        form("empty columns at the end", CLEAN.replace("\n", ",,\n")),
        form("a separator after each row but the header", HEADER + ROWS.replace("\n", ",\n")),
        form("an empty first column", CLEAN.replaceAll("(?m)^", ",")),
        form("a title", "Trees of the north, 2024\n\n" + CLEAN),
        form("a padded title and details", "Trees,,\nExported,2024-05-01,\nRows,5,\n,,\n" + CLEAN),
        form("group names above the header", "Sizes,Sizes,Other\n" + CLEAN),
        form("units below the header", HEADER + "m,[kg],\n" + ROWS),
        form("comments", "# made by a logger\n# " + CLEAN.replace("-3", "# pause\n-3")),
        form("Excel's separator line", "sep=;\n" + semicolons),
        form("a repeated header", CLEAN.replace("-3", HEADER + "-3")),
        form("a total and a note", CLEAN + "Total,1251,\n\nSource: own count\n"),
        argumentSet("a byte-order mark", ("\uFEFF" + CLEAN).getBytes(UTF_8)),
        argumentSet("UTF-16LE", ("\uFEFF" + CLEAN).getBytes(UTF_16LE)),
        argumentSet("UTF-16BE", ("\uFEFF" + CLEAN).getBytes(UTF_16BE)),
        argumentSet("Windows-1252", CLEAN.getBytes(Charset.forName("windows-1252"))));
  }

  private static Arguments form(String name, String text) {
    return argumentSet(name, text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void isTheSameTable(byte[] file) {
    Dataset clean = catalog.add(CLEAN);
    Dataset saved = catalog.add(file, ReadOptions.NONE);

    assertThat(saved.columnNames()).isEqualTo(clean.columnNames());
    assertThat(catalog.cells(saved, 0)).isEqualTo(catalog.cells(clean, 0));
    assertThat(catalog.cells(saved, 1)).isEqualTo(catalog.cells(clean, 1));
    assertThat(saved.hash()).isEqualTo(clean.hash());
  }

  @Test
  void windows1252IsNotTakenForAnotherAlphabet() {
    for (String word : new String[]{"Größe", "süß", "ação", "Straße"}) {
      byte[] file = ("n;word\n" + ("1;" + word + "\n").repeat(30)).getBytes(Charset.forName("windows-1252"));

      assertThat(catalog.cells(catalog.add(file, ReadOptions.NONE), 1)).containsOnly(word);
    }
  }

  @Test
  void utf8IsNotTakenForChinese() {
    for (String word : new String[]{"Kraków", "Côte", "東京"}) {
      assertThat(catalog.cells(catalog.add("n,word\n" + ("1," + word + "\n").repeat(30)), 1)).containsOnly(word);
    }
  }

  @Test
  void bytesThatDoNotFitTheEncodingAreNeverReplaced() {
    byte[] late = ("n,word\n" + "1,plain\n".repeat(300_000) + "2,café\n").getBytes(Charset.forName("windows-1252"));
    byte[] russian = "n,word\n1,Москва\n2,Москва\n".getBytes(Charset.forName("windows-1251"));

    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> catalog.add(late, ReadOptions.NONE))
        .withMessageContaining("encoding=windows-1252");
    assertThat(catalog.add(russian, ReadOptions.NONE).warnings()).singleElement().asString().contains("encoding=");
    assertThat(catalog.cells(catalog.add(russian, Options.of("encoding=windows-1251")), 1)).containsOnly("Москва");
    assertThat(catalog.add(("\uFEFF" + CLEAN).getBytes(UTF_16LE), Options.of("encoding=UTF-16")).hash())
        .isEqualTo(catalog.add(CLEAN).hash());
    assertThat(catalog.cells(catalog.add("n,word\n1,e\n2,e\n3,é"), 1)).endsWith("é");
  }

  @Test
  void skippedLinesAreReported() {
    assertThat(catalog.add("Trees\n" + CLEAN + "Total,1251,\n").warnings()).satisfiesExactly(
        above -> assertThat(above).contains("line 1 ('Trees')"),
        below -> assertThat(below).contains("line 8 ('Total, 1251')"));
  }

  @Test
  void aCategoryNamedLikeATotalIsARow() {
    assertThat(catalog.add("rating,n\nAverage,1\nGood,2\nAverage,3\n").rows()).isEqualTo(3);
    assertThat(catalog.add("rating,n\nGood,1\nAverage,2\nAverage,3\n").rows()).isEqualTo(3);
  }

  @Test
  void aFileWithNoHeaderKeepsItsFirstRow() {
    for (String file : new String[]{ROWS, "Trees\n\n" + ROWS, "M,1,2\nF,3,4\nI,5,6\nF,7,8\nF,9,9\n",
        "x,s,n\nb,y,n\nx,y,t\nb,s,t\nx,s,t\n", "?,?,1\n1,2,0\n3,4,1\n5,6,0\n7,8,0\n"}) {
      Dataset dataset = catalog.add(file);

      assertThat(dataset.columnNames()).as(file).containsExactly("column1", "column2", "column3");
      assertThat(dataset.rows()).as(file).isEqualTo(5);
    }
  }

  @Test
  void oddHeaders() {
    assertThat(catalog.add(",a,a,Na\n0,1,5,3\n1,2,6,3\n").columnNames()).containsExactly("column1", "a", "a_2", "Na");
    assertThat(catalog.add(",0,1,2\n0,.5,.1,.7\n1,.2,.6,.3\n").columnNames()).containsExactly("column1", "0", "1", "2");
    assertThat(catalog.add("0,1,2,y\n.5,.1,.7,1\n.2,.6,.3,0\n").columnNames()).containsExactly("0", "1", "2", "y");
    assertThat(catalog.add("hue,size\nred,big\nred,small\n").columnNames()).containsExactly("hue", "size");
    assertThat(catalog.add("# a b\n1 2\n3 4\n").columnNames()).containsExactly("a", "b");
    assertThat(catalog.add("\"a\" \"b\"\n\"1\" 5 7\n\"2\" 6 8\n").columnNames()).containsExactly("column1", "a", "b");
    assertThat(catalog.add("#,b\n1,2\n3,4\n").columnNames()).containsExactly("#", "b");
    assertThat(catalog.add("a;b, in cm\n1;2\n3;4\n").columnNames()).containsExactly("a", "b, in cm");
  }

  @Test
  void aSingleColumn() {
    assertThat(catalog.cells(catalog.add("daily sales\n1,5\n2,25\n3\n"), 0)).containsExactly(1.5, 2.25, 3.0);
    assertThat(catalog.cells(catalog.add("1.5\n2.25\n3\n"), 0)).containsExactly(1.5, 2.25, 3.0);
  }

  @Test
  void quotesProtectSeparatorsAndLineEnds() {
    Dataset dataset = catalog.add("n,note\n1,\"a, \"\"b\"\"\"\n2,\"c;\nd\"\n");

    assertThat(catalog.cells(dataset, 1)).containsExactly("a, \"b\"", "c; d");
  }
}
