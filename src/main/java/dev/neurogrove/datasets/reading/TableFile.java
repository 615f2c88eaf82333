package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.OwnProblem;
import dev.neurogrove.platform.web.ApiException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/** A file whose format is known, as lines of cells that can be read any number of times. */
interface TableFile extends Closeable {

  int SAMPLE_LINES = 200;
  int SAMPLE_CHARACTERS = 1 << 20;

  /** Tells the format from the content. */
  static TableFile open(Path path, ReadOptions options) throws IOException {
    byte[] start;
    try (InputStream bytes = Files.newInputStream(path)) {
      start = bytes.readNBytes(8);
    }
    if (start.length == 8 && ReadableWorkbook.isOLE2Header(start)) {
      throw ApiException.invalid("file", "is an old (.xls) or password-protected workbook. Save it as .xlsx or CSV.");
    }
    if (start.length == 8 && ReadableWorkbook.isOOXMLZipHeader(start)) {
      return Workbook.open(path, options);
    }
    TextFile text = TextFile.open(path, options);
    return text.startsWith(Proben1File.FIRST_KEY) ? new Proben1File(text) : text;
  }

  /** Shows each line that has a filled cell to the visitor, until it returns false. The line is then reused. */
  void read(Predicate<Line> visitor) throws IOException;

  Format format();

  default List<String> warnings() {
    return List.of();
  }

  default @Nullable OwnProblem problem() {
    return null;
  }

  @Override
  default void close() throws IOException {}

  /** The first lines, from which the file's layout is told. */
  default List<Line> sample() throws IOException {
    List<Line> lines = new ArrayList<>();
    read(sampler(lines));
    return lines;
  }

  static Predicate<Line> sampler(List<Line> lines) {
    long[] characters = {0};
    return line -> {
      lines.add(line.copy());
      characters[0] += line.length();
      return lines.size() < SAMPLE_LINES && (characters[0] < SAMPLE_CHARACTERS || lines.size() < 4);
    };
  }

  /** The separator is null in a workbook, whose lines end at their last filled cell and so cannot be short */
  record Format(String name, @Nullable String encoding, @Nullable Character separator, @Nullable String sheet) {

    boolean separatedBy(char candidate) {
      return separator != null && separator == candidate;
    }
  }
}
