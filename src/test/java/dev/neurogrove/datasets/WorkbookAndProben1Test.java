package dev.neurogrove.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.neurogrove.datasets.reading.format.UnreadableFile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.OwnProblem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbookAndProben1Test {

  private static final String COUNTS = """
      bool_in=0
      real_in=2
      bool_out=%d
      real_out=%d
      training_examples=2
      validation_examples=1
      test_examples=1
      """;

  private final MemoryCatalog catalog = new MemoryCatalog();

  @TempDir
  Path folder;

  /** A title, and a table that starts at B3. */
  private static Worksheet fill(Worksheet sheet) {
    sheet.value(0, 1, "Harvest");
    List<String> names = List.of("day", "mass", "ripe", "kind");
    names.forEach(name -> sheet.value(2, 1 + names.indexOf(name), name));
    for (int row = 0; row < 3; row++) {
      sheet.value(3 + row, 1, LocalDate.of(2024, 2, 1 + row));
      sheet.style(3 + row, 1).format("dd/mm/yyyy").set();
      sheet.value(3 + row, 2, 1.125 + row);
      sheet.value(3 + row, 3, row == 1);
    }
    sheet.value(3, 4, "pear");
    return sheet;
  }

  @Test
  void aSheetIsTheSameTableAsItsCsv() throws IOException {
    Dataset sheet = catalog.add(Workbooks.of(book -> {
      book.newWorksheet("About").value(0, 0, "Read me");
      fill(book.newWorksheet("Data"));
    }), Options.of(""));

    assertThat(sheet.reading().sheet()).isEqualTo("Data");
    assertThat(sheet.hash()).isEqualTo(catalog.add(
        "day,mass,ripe,kind\n2024-02-01,1.125,FALSE,pear\n2024-02-02,2.125,TRUE,\n2024-02-03,3.125,FALSE,\n").hash());
  }

  @Test
  void twoTablesNeedAChoice() throws IOException {
    byte[] file = Workbooks.of(book -> List.of("2023", "2024").forEach(name -> fill(book.newWorksheet(name))));

    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> catalog.add(file, Options.of("")))
        .withMessageContaining("sheet=2023");
    assertThat(catalog.add(file, Options.of("sheet=2024")).reading().sheet()).isEqualTo("2024");
  }

  @Test
  void aFormulaThatWasNeverCalculatedIsNoMissingCell() throws IOException {
    byte[] file = Workbooks.of(book -> fill(book.newWorksheet("Data")).formula(4, 2, "C4*2"));

    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> catalog.add(file, Options.of("")))
        .withMessageContaining("cell C5");
  }

  @Test
  void formulasCountByTheirSavedValues() throws IOException {
    byte[] file = withSheet(Workbooks.of(book -> fill(book.newWorksheet("Data"))), xml -> xml
        .replaceFirst("(t=\"n\")?><v>1.125</v>", " t=\"str\"><f>IF(A1,1,\"\")</f><v></v>")
        .replace("<v>2.125</v>", "<f>3*3</f><v>9</v>"));

    assertThat(catalog.cells(catalog.add(file, Options.of("")), 1)).containsExactly(null, 9.0, 3.125);
  }

  /** The writer cannot save a formula's value, so this edits the sheet's XML. */
  private byte[] withSheet(byte[] workbook, UnaryOperator<String> edit) throws IOException {
    Path path = Files.write(folder.resolve("book.xlsx"), workbook);
    try (FileSystem zip = FileSystems.newFileSystem(path)) {
      Path sheet = zip.getPath("xl/worksheets/sheet1.xml");
      Files.writeString(sheet, edit.apply(Files.readString(sheet)));
    }
    return Files.readAllBytes(path);
  }

  @Test
  void zipFilesThatAreNoUsableWorkbook() throws IOException {
    byte[] other = zip(1);
    byte[] huge = zip(Limits.MEGABYTES + 1);

    assertThatExceptionOfType(UnreadableFile.class).isThrownBy(() -> catalog.add(other, Options.of("")))
        .withMessageContaining("is not text, xlsx");
    RefusalsTest.assertTooLarge(() -> catalog.add(huge, Options.of("")), "unpacks to more than 200 MB");
  }

  private static byte[] zip(int megabytes) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(1);
      zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
      for (int i = 0; i < megabytes; i++) {
        zip.write(new byte[1 << 20]);
      }
    }
    return bytes.toByteArray();
  }

  @Test
  void oneHotOutputsBecomeOneColumnOfClasses() {
    Dataset dataset = catalog.add(COUNTS.formatted(3, 0) + ".1 .2 0 0 1\n.3 .4 1 0 0\n.5 .6 0 1 0\n.7 .8 0 0 1\n");

    assertThat(dataset.columnNames()).containsExactly("column1", "column2", "class");
    assertThat(catalog.cells(dataset, 2)).containsExactly(3.0, 1.0, 2.0, 3.0);
    assertThat(dataset.problem())
        .isEqualTo(new OwnProblem(List.of("class"), true, false, new OwnProblem.Parts(2, 1, 1)));
  }

  @Test
  void realOutputsStayColumns() {
    Dataset dataset = catalog.add(COUNTS.formatted(0, 2) + "1 2 .1 .9\n3 4 .2 .8\n5 6 .3 .7\n7 8 .4 .6\n");

    assertThat(dataset.problem().targets()).containsExactly("column3", "column4");
    assertThat(dataset.problem().classes()).isFalse();
  }

  @Test
  void booleanOutputsThatHoldQuantitiesAreARegression() {
    assertThat(catalog.add(COUNTS.formatted(1, 0) + "1 2 .1\n3 4 .3\n5 6 .9\n7 8 .3\n").problem().classes()).isFalse();
    assertThat(catalog.add(COUNTS.formatted(1, 0) + "1 2 0\n3 4 1\n5 6 1\n7 8 0\n").problem().classes()).isTrue();
  }

  @Test
  void aProben1FileMustKeepToItsCounts() {
    assertThatExceptionOfType(UnreadableFile.class)
        .isThrownBy(() -> catalog.add(COUNTS.formatted(1, 0) + "1 2 0\n3 4 1\n"))
        .withMessageContaining("has 2 rows, but its PROBEN1 header counts 4");
    assertThatExceptionOfType(UnreadableFile.class)
        .isThrownBy(() -> catalog.add(COUNTS.formatted(1, 0) + "1 2 0\n3 4\n"))
        .withMessageContaining("line 9 has 2 values");
  }
}
