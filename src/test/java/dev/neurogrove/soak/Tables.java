package dev.neurogrove.soak;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Files at the edge of what the service takes. */
final class Tables {

  final Path wideNumbers;
  final Path wideWords;
  final Path longText;
  final Path sharedStrings;
  final Path farCell;
  final Path twentyClasses;
  final Path thousandClasses;
  final Path millionRows;

  private final Path folder;
  private final Random random = new Random(1);

  private interface Cell {
    Object at(int row, int column);
  }

  Tables(Path folder) throws IOException {
    this.folder = folder;
    wideNumbers = csv("wide-numbers", 1_200, 2_000, (_, _) -> random.nextInt(100_000) / 100.0);
    wideWords = csv("wide-words", 1_200, 2_000, (_, _) -> "w" + Integer.toString(random.nextInt(1 << 30), 36));
    String words = "some words ".repeat(89);
    longText = csv("long-text", 9_900, 20, (row, column) -> words + row + " " + column);
    twentyClasses = csv("twenty-classes", 1_000, 3, (row, column) -> labelled(row % 20, column));
    thousandClasses = csv("thousand-classes", 5_000, 3, (row, column) -> labelled(row % 1_000, column));
    millionRows = csv("million-rows", 1_000_000, 2, (row, column) -> labelled(row % 20, column));
    String[] two = {"a".repeat(990), "b".repeat(990)};
    sharedStrings = workbook("shared-strings", 9_000, 60, (_, _) -> two[random.nextInt(2)]);
    farCell = withCellAt("ZZZZZZ1", workbook("small", 5, 2, (row, column) -> row + "x" + column));
  }

  /** The most rows that a table may have. */
  Path tall() throws IOException {
    return csv("tall", 2_000_000, 3, (row, column) -> labelled(row % 2, column));
  }

  private Object labelled(int label, int column) {
    return column == 2 ? "class " + label : label + random.nextInt(100) / 100.0;
  }

  private Path csv(String name, int rows, int columns, Cell cell) throws IOException {
    Path file = folder.resolve(name + ".csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(IntStream.range(0, columns).mapToObj(Tables::columnName).collect(Collectors.joining(",", "", "\n")));
      for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
          out.append(cell.at(row, column).toString()).append(column + 1 < columns ? ',' : '\n');
        }
      }
    }
    return file;
  }

  static String columnName(int column) {
    return "measurement_number_" + column;
  }

  private Path workbook(String name, int rows, int columns, Cell cell) throws IOException {
    Path file = folder.resolve(name + ".xlsx");
    try (OutputStream out = Files.newOutputStream(file); Workbook book = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("Data");
      for (int row = 0; row <= rows; row++) {
        for (int column = 0; column < columns; column++) {
          sheet.value(row, column, row == 0 ? columnName(column) : cell.at(row, column).toString());
        }
      }
    }
    return file;
  }

  /** No library writes such an address, so it replaces B1 in the sheet's text. */
  private Path withCellAt(String address, Path workbook) throws IOException {
    Path file = folder.resolve("far-cell.xlsx");
    try (ZipFile in = new ZipFile(workbook.toFile());
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
      for (ZipEntry entry : in.stream().toList()) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(new String(in.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8)
            .replace("r=\"B1\"", "r=\"" + address + "\"").getBytes(StandardCharsets.UTF_8));
      }
    }
    return file;
  }
}
