package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** One sheet of an xlsx file. */
record Workbook(ReadableWorkbook book, Sheet sheet, ReadOptions options) implements TableFile {

  static Workbook open(Path path, ReadOptions options) throws IOException {
    ReadableWorkbook book;
    try {
      refuseTooLarge(path);
      book = new ReadableWorkbook(path.toFile(), new ReadingOptions(true, true));
    } catch (IOException | RuntimeException failure) {
      throw refusal(failure);
    }
    try {
      return choose(book, options);
    } catch (RuntimeException failure) {
      book.close();
      throw failure;
    }
  }

  /** Counts what really comes out, since a zip file's own figures can be wrong. */
  private static void refuseTooLarge(Path path) throws IOException {
    long room = Limits.BYTES;
    try (ZipFile zip = new ZipFile(path.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        try (InputStream content = zip.getInputStream(entry)) {
          room -= entry.getSize() > room ? entry.getSize() : content.skip(room + 1);
        }
        if (room < 0) {
          throw ApiException
              .tooLarge("The workbook unpacks to more than " + Limits.MEGABYTES + " MB. Save the sheet as "
                  + "CSV, which is several times smaller.");
        }
      }
    }
  }

  private static Workbook choose(ReadableWorkbook book, ReadOptions options) {
    List<Workbook> sheets = book.getSheets().map(sheet -> new Workbook(book, sheet, options)).toList();
    if (options.sheet() != null) {
      int index = new Labels(names(sheets)).indexOf(options.sheet());
      if (index < 0) {
        throw ApiException.invalid("sheet", "the workbook's sheets are " + Texts.quote(names(sheets)) + ".");
      }
      return sheets.get(index);
    }
    for (int columns = 2; columns > 0; columns--) {
      int least = columns;
      List<Workbook> tables = sheets.stream().filter(sheet -> sheet.showsTable(least)).toList();
      if (tables.size() > 1) {
        throw ApiException.invalid("sheet", "the sheets " + Texts.quote(names(tables)) + " each hold a table. Choose "
            + "one with sheet=NAME.");
      } else if (tables.size() == 1) {
        return tables.getFirst();
      }
    }
    throw ApiException.invalid("file", "has no sheet with two or more rows.");
  }

  private static List<String> names(List<Workbook> sheets) {
    return sheets.stream().map(workbook -> workbook.sheet.getName()).toList();
  }

  private boolean showsTable(int columns) {
    if (sheet.getVisibility() != SheetVisibility.VISIBLE) {
      return false;
    }
    List<Line> lines = new ArrayList<>();
    read(TableFile.sampler(lines));
    return lines.stream().filter(line -> line.filled() >= columns).count() >= 2;
  }

  @Override
  public void read(Predicate<Line> visitor) {
    SheetCells cells = new SheetCells(book.isDate1904());
    Line line = new Line();
    try (Stream<Row> stream = sheet.openStream()) {
      for (Iterator<Row> rows = stream.iterator(); rows.hasNext();) {
        Row row = rows.next();
        if (options.skipLines().test(row.getRowNum())) {
          continue;
        }
        line.begin(row.getRowNum());
        row.forEach(cell -> line.add(cells.text(cell)));
        if (line.filled() > 0 && !visitor.test(line)) {
          return;
        }
      }
    } catch (IOException | RuntimeException failure) {
      throw refusal(failure);
    }
  }

  /** The library tells of a damaged file by exceptions of many kinds. */
  private static ApiException refusal(Exception failure) {
    return failure instanceof ApiException refusal
        ? refusal
        : ApiException.invalid("file", "is a zip archive, but no readable xlsx workbook. Unpack it, or save it again "
            + "as .xlsx or CSV.");
  }

  @Override
  public Format format() {
    return new Format("xlsx", null, null, sheet.getName());
  }

  @Override
  public List<String> warnings() {
    List<String> others = book.getSheets().map(Sheet::getName).filter(name -> !name.equals(sheet.getName())).toList();
    return others.isEmpty() || options.sheet() != null
        ? List.of()
        : List.of("Read sheet " + Texts.quote(sheet.getName()) + " and not " + Texts.quote(others)
            + "; sheet=NAME reads another.");
  }

  @Override
  public void close() throws IOException {
    book.close();
  }
}
