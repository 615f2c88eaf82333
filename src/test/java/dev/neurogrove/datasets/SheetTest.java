package dev.neurogrove.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.datasets.reading.format.ReadOptions;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.engine.random.RandomStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A workbook reads as it looks on screen. */
class SheetTest {

  private final MemoryCatalog catalog = new MemoryCatalog();

  private Object shown(String value, String styles) {
    Dataset dataset = catalog.add(Workbooks.ofXml("<row><c t='inlineStr'><is><t>zip</t></is></c></row><row><c s='0'><v>"
        + value + "</v></c></row>", "", styles), Options.of("header=true"));
    ColumnProfile column = dataset.columns().getFirst();
    return column.dates() != null ? column.dates().earliest() : catalog.cells(dataset, 0).getFirst();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|',
      textBlock = """
          14 15 16 17 22 27 28 29 30 31 34 35 36 50 51 52 53 54 55 56 57 58 71 72 73 74 77 81 | 45352.5 | 2024-03-01T12:00:00
          18 19 20 21 32 33 34 35 45 46 47 52 53 55 56 75 76 78 79 80                         | 0.5     | 43200.0
          9 10 67 68                                                                          | 0.07    | 7.0
          0 1 2 3 4 11 12 13 37 38 39 40 44 48 49                                             | 1.234   | 1.234
          """)
  void builtInFormats(String ids, String stored, String right) {
    for (String id : ids.split(" ", -1)) {
      assertThat(shown(stored, "<cellXfs><xf numFmtId='" + id + "'/></cellXfs>")).as(id).hasToString(right);
    }
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      0.0%;[Red]-0.0%          | -0.355   | -35.5
      0.0"%"                   | 35.5     | 35.5
      0.0\\%                   | 35.5     | 35.5
      [$-409]mmm\\-yy;@        | 45352    | 2024-03-01
      yyyy"年"m"月"            | 45352    | 2024-03-01
      d.m.yyyy                 | 32       | 1900-02-01
      [h]:mm                   | 1.5      | 129600.0
      mm:ss.0                  | 0.0015625 | 135.0
      h:mm AM/PM               | 0.75     | 64800.0
      0.00E+00                 | 1234     | 1234.0
      #,##0.00\\ "days"        | 1.234    | 1.234
      [$USD]\\ #,##0;[Red]0    | 1200     | 1200.0
      General                  | 0.5      | 0.5
      00000                    | 501      | 00501
      """)
  void ownFormats(String code, String stored, String right) {
    assertThat(shown(stored, "<numFmts><numFmt numFmtId='164' formatCode='" + code + "'/></numFmts>"
        + "<cellXfs><xf numFmtId='164'/></cellXfs>")).hasToString(right);
  }

  @Test
  void textsComeWithoutTheirEscapesAndGuides() {
    Dataset dataset = catalog.add(Workbooks.ofXml("<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row>"
        + "<row><c><v>1</v></c><c><v>2</v></c></row>",
        "<si><r><t>a_x000A_</t></r><r><t>b</t></r><rPh><t>sound</t></rPh></si><si><t>c_x005F_x0041_</t></si>", ""),
        ReadOptions.NONE);

    assertThat(dataset.columnNames()).containsExactly("a b", "c_x0041_");
  }

  @Property(seed = "1", tries = 25, shrinking = ShrinkingMode.OFF)
  void mergedCellsGiveTheTableThatTheyShow(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    int groups = 2 + random.nextInt(2);
    int top = random.chance(0.5) ? 2 : 0;
    StringBuilder plain = new StringBuilder("site");
    byte[] file = Workbooks.of(book -> {
      Worksheet sheet = book.newWorksheet("Data");
      if (top > 0) {
        merge(sheet, "Field trial", 0, 0, 0, 2 * groups);
      }
      merge(sheet, "site", top, 0, top + 1, 0);
      for (int group = 0; group < groups; group++) {
        merge(sheet, "year " + (char) ('a' + group), top, 1 + 2 * group, top, 2 + 2 * group);
        sheet.value(top + 1, 1 + 2 * group, "mass");
        sheet.value(top + 1, 2 + 2 * group, "height");
        plain.append(",year %1$c mass,year %1$c height".formatted('a' + group));
      }
      int row = top + 2;
      for (int site = 0; site < 3; site++) {
        int end = row + 2 + random.nextInt(5);
        merge(sheet, "site " + site, row, 0, end - 1, 0);
        for (; row < end; row++) {
          plain.append("\nsite ").append(site);
          for (int column = 1; column <= 2 * groups; column++) {
            double value = random.nextInt(1000) / 4.0;
            sheet.value(row, column, value);
            plain.append(',').append(value);
          }
        }
      }
      merge(sheet, "Source: own count", row, 0, row, 2 * groups);
    });

    assertThat(catalog.add(file, ReadOptions.NONE).hash()).as("%s", plain)
        .isEqualTo(catalog.add(plain.toString()).hash());
  }

  private static void merge(Worksheet sheet, String text, int top, int left, int bottom, int right) {
    sheet.value(top, left, text);
    sheet.range(top, left, bottom, right).merge();
  }

  @Test
  void theCsvExportOfAMergedHeaderHasTheSameNames() {
    assertThat(catalog.add("plot,before,,after,\n,mass,height,mass,height\na,1,2,3,4\nb,5,6,7,9\n").columnNames())
        .isEqualTo(catalog.add(Cases.file("merged-header.xlsx"), ReadOptions.NONE).columnNames());
  }

  @Test
  void aSmallFileThatStandsForAHugeTableIsRefused() {
    String strings = "<si><t>" + "a".repeat(990) + "</t></si><si><t>" + "b".repeat(990) + "</t></si>";
    String rows = ("<row>" + "<c t='s'><v>0</v></c>".repeat(60) + "</row><row>" + "<c t='s'><v>1</v></c>".repeat(60)
        + "</row>").repeat(1800);

    RefusalsTest.assertTooLarge(
        () -> new MemoryCatalog().add(Workbooks.ofXml(rows, strings, ""), Options.of("header=false")),
        "unpacks to more than 200 MB");
    RefusalsTest
        .assertTooLarge(() -> catalog.add(Workbooks.ofXml("<row r='1'><c r='ZZZZZZ1'><v>1</v></c></row>", "", ""),
            ReadOptions.NONE), "'ZZZZZZ1' lies past the limit");
  }
}
