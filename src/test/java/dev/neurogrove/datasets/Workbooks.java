package dev.neurogrove.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Makes workbooks and archives. */
final class Workbooks {

  private Workbooks() {}

  static byte[] of(Consumer<Workbook> fill) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "test", "1.0")) {
      fill.accept(book);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }

  static void put(Worksheet sheet, int row, int column, Object value, String format) {
    switch (value) {
      case null -> {
      }
      case Number number -> sheet.value(row, column, number);
      case LocalDate day -> sheet.value(row, column, day);
      default -> sheet.value(row, column, value.toString());
    }
    if (format != null) {
      sheet.style(row, column).format(format).set();
    }
  }

  /** A workbook from its XML, for what the writer cannot make. */
  static byte[] ofXml(String rows, String strings, String styles) {
    String relation = "<Relationship Id='%1$s' Type='x/%1$s' Target='%1$s.xml'/>";
    return zip(Map.of("xl/workbook.xml", "<workbook><sheets><sheet name='S' id='worksheet'/></sheets></workbook>",
        "xl/_rels/workbook.xml.rels", Stream.of("worksheet", "sharedStrings", "styles").map(relation::formatted)
            .collect(Collectors.joining("", "<Relationships>", "</Relationships>")),
        "xl/worksheet.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>",
        "xl/sharedStrings.xml", "<sst>" + strings + "</sst>", "xl/styles.xml",
        "<styleSheet>" + styles + "</styleSheet>"));
  }

  static byte[] zip(Map<String, String> files) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }

  static byte[] gzip(byte[] content) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(content);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }
}
