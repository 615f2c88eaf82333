package dev.neurogrove.datasets.reading.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The files of a zip archive, unpacked. What really comes out is counted, since its own figures can be wrong. */
record Archive(Map<String, Slice> files) {

  private static final int MOST_FILES = 5000;
  private static final int LONGEST_NAME = 500;
  /** What systems and authors put beside a table. */
  private static final Pattern NO_TABLE = Pattern.compile("(.*/)?(__MACOSX/.*|\\.[^/]*|(readme|licen[cs]e|index)"
      + "(\\.txt)?|[^/]*\\.(md|names|pdf|docx?|html?|png|jpe?g|py|r))", Pattern.CASE_INSENSITIVE);

  static Archive unzip(Slice zip, TemporaryFile into) throws IOException {
    Map<String, Slice> files = new LinkedHashMap<>();
    try (ZipArchiveInputStream entries = new ZipArchiveInputStream(zip.open(), UTF_8.name(), true, true)) {
      for (ZipArchiveEntry entry; (entry = read(entries::getNextEntry)) != null;) {
        if (files.size() == MOST_FILES || entry.getName().length() > LONGEST_NAME) {
          throw UnreadableFile.tooLarge("An archive may hold " + Texts.count(MOST_FILES, "file") + ", with names of "
              + Texts.count(LONGEST_NAME, "character") + ".");
        }
        if (!entry.isDirectory()) {
          files.put(entry.getName().replace('\\', '/'), unpack(entries, into));
        }
      }
    }
    return new Archive(files);
  }

  static Slice gunzip(Slice gzip, TemporaryFile into) throws IOException {
    try (InputStream content = Objects.requireNonNull(read(() -> new GZIPInputStream(gzip.open(), 1 << 16)))) {
      return unpack(content, into);
    }
  }

  private static Slice unpack(InputStream content, TemporaryFile into) throws IOException {
    // A failure to write, as on a full disk, is not the file's fault.
    Slice unpacked = into.append(new ProxyInputStream(content) {
      @Override
      protected void handleIOException(IOException failure) {
        throw damaged();
      }
    });
    UnreadableFile.refuseUnpacked(into.size());
    return unpacked;
  }

  private static <T> @Nullable T read(IOSupplier<T> step) {
    try {
      return step.get();
    } catch (IOException | IllegalArgumentException _) {
      throw damaged();
    }
  }

  private static UnreadableFile damaged() {
    return UnreadableFile.faulty("is an archive or workbook that is damaged, cut short or locked with a password. "
        + "Save it again, or send the table as CSV.");
  }

  /** The name of the file that was asked for, or else of the only one that can be a table. */
  String choose(@Nullable String asked) {
    List<String> all = List.copyOf(files.keySet());
    if (asked != null) {
      int index = new Labels(all).indexOf(asked);
      if (index < 0) {
        throw new UnreadableFile("entry", "the archive holds " + Texts.quote(all) + ".");
      }
      return all.get(index);
    }
    if (all.contains("[Content_Types].xml") || all.contains("mimetype") || all.contains("Index/Document.iwa")) {
      throw UnreadableFile.faulty("is an office document, but no xlsx workbook. Save it as .xlsx or CSV.");
    }
    List<String> tables = all.stream().filter(name -> all.size() == 1 || !NO_TABLE.matcher(name).matches()).toList();
    if (tables.isEmpty()) {
      throw UnreadableFile.faulty("is an archive with no table in it.");
    } else if (tables.size() > 1) {
      throw new UnreadableFile("entry", "the archive holds " + Texts.quote(tables) + ". Choose one, as with "
          + Advice.set("entry", tables.getFirst()) + ".");
    }
    return tables.getFirst();
  }

  Slice file(String name) {
    Slice file = files.get(name);
    if (file == null) {
      throw damaged();
    }
    return file;
  }
}
