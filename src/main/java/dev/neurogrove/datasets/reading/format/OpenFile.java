package dev.neurogrove.datasets.reading.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.neurogrove.datasets.reading.format.TemporaryFile.Slice;
import dev.neurogrove.datasets.table.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A file that is unpacked, and whose format has been told from its content. */
public final class OpenFile implements Closeable {

  /** Enough for a workbook in a zip archive that a client has compressed again. */
  private static final int MOST_LAYERS = 3;
  private static final int TAR_MARK = 257;

  private final List<Closeable> resources = new ArrayList<>();
  private final TableFile table;
  private @Nullable String compression;
  private @Nullable String entry;
  private long textBytes = Limits.BYTES;

  public OpenFile(SpooledFile file, ReadOptions options) throws IOException {
    try {
      table = open(file.content(), options, 0);
      resources.add(table);
    } catch (IOException | RuntimeException failure) {
      close();
      throw failure;
    }
  }

  /** Whether it holds more than its size suggests. */
  public static boolean isPacked(SpooledFile file) throws IOException {
    return new String(file.content().first(4), ISO_8859_1).matches("(?s)\u001F\u008B.*|PK\3\4|PAR1");
  }

  private TableFile open(Slice content, ReadOptions options, int layers) throws IOException {
    String start = new String(content.first(TAR_MARK + 5), ISO_8859_1);
    if (start.startsWith("\u001F\u008B") && layers < MOST_LAYERS) {
      compression = Objects.requireNonNullElse(compression, "gzip");
      return open(Archive.gunzip(content, temporary()), options, layers + 1);
    }
    if (start.startsWith("PK\3\4") && layers < MOST_LAYERS) {
      Archive archive = Archive.unzip(content, temporary());
      if (Workbook.isIn(archive)) {
        return Workbook.open(archive, options);
      }
      compression = Objects.requireNonNullElse(compression, "zip");
      entry = archive.choose(options.entry());
      return open(archive.file(entry), options, layers + 1);
    }
    if (start.startsWith("PAR1") && content.length() > 8
        && new String(content.part(content.length() - 4, 4).first(4), ISO_8859_1).equals("PAR1")) {
      return new ParquetFile(content);
    }
    if (start.startsWith("\u00D0\u00CF\u0011\u00E0")) {
      throw UnreadableFile.faulty("is an old (.xls) or password-protected workbook. Save it as .xlsx or CSV.");
    }
    if (start.startsWith("ustar", TAR_MARK)) {
      throw UnreadableFile.faulty("is a tar archive. Send the table in it by itself, or in a zip archive.");
    }
    textBytes = content.length();
    return openText(Text.of(content, options.encoding()), options);
  }

  private static TableFile openText(Text text, ReadOptions options) throws IOException {
    if (JsonFile.begins(text)) {
      return new JsonFile(text);
    } else if (ArffFile.begins(text)) {
      return new ArffFile(text);
    } else if (Proben1File.begins(text)) {
      return new Proben1File(text);
    }
    return TextFile.open(text, options);
  }

  private TemporaryFile temporary() throws IOException {
    TemporaryFile file = new TemporaryFile();
    resources.add(file);
    return file;
  }

  public TableFile table() {
    return table;
  }

  public @Nullable String compression() {
    return compression;
  }

  /** The file of a zip archive that is read. */
  public @Nullable String entry() {
    return entry;
  }

  /** The most that its cells can come to as text. */
  public long textBytes() {
    return textBytes;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(resources.toArray(Closeable[]::new));
  }
}
