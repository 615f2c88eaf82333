package dev.neurogrove.datasets.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.neurogrove.platform.web.ApiException;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/** CSV and its kin. */
record TextFile(Path path, Charset charset, String start, char separator,
    LongPredicate skipLines) implements TableFile {

  static final Charset WINDOWS = Charset.forName("windows-1252");

  private static final int START_CHARACTERS = 1 << 16;
  private static final int LONGEST_CELL = 1 << 20;
  private static final Pattern EXCEL_HINT = Pattern.compile("\"?sep=(.)\"?\\R", Pattern.CASE_INSENSITIVE);
  private static final Pattern MARKUP = Pattern.compile("\\s*(\\[\\s*[\\[{]|\\{\\s*\"|<[?!]|<html)");
  private static final Pattern PADDED_QUOTE = Pattern.compile("[,;|] +\"|\" +[,;|\\r\\n]");

  static TextFile open(Path path, ReadOptions options) throws IOException {
    Charset charset = options.encoding() != null ? options.encoding() : detectCharset(path);
    char[] first = new char[START_CHARACTERS];
    String start;
    try (Reader text = reader(path, charset)) {
      start = new String(first, 0, Math.max(0, text.read(first)));
    }
    refuseOtherFormats(start);
    Matcher hint = EXCEL_HINT.matcher(start);
    boolean hinted = hint.lookingAt();
    TextFile file = new TextFile(path, charset, start, ',', options.skipLines().or(line -> hinted && line == 1));
    if (options.separator() != null) {
      return file.separatedBy(options.separator());
    }
    return hinted && !hint.group(1).equals("\"") ? file.separatedBy(hint.group(1).charAt(0)) : Separators.choose(file);
  }

  /** The detector is sure of Unicode. A table has too few words for the rest: it takes "Größe" for Greek. */
  private static Charset detectCharset(Path path) throws IOException {
    String name = String.valueOf(UniversalDetector.detectCharset(Excerpt.of(path)));
    return name.equals("US-ASCII") ? UTF_8 : name.startsWith("UTF-") ? Charset.forName(name) : WINDOWS;
  }

  private static void refuseOtherFormats(String start) {
    long controls = start.chars().filter(c -> c < '\t' || (c > '\r' && c < '\u001A')).count();
    if (controls > 2 && controls * 25 > start.length()) {
      throw ApiException.invalid("file",
          "is neither text nor an xlsx workbook. Unpack it if it is compressed; if it is "
              + "UTF-16 text with no byte-order mark, set encoding=UTF-16LE.");
    }
    if (MARKUP.matcher(start).lookingAt()) {
      throw ApiException.invalid("file", "is JSON, XML or HTML. Send the table as CSV, TSV or xlsx.");
    }
  }

  private static Reader reader(Path path, Charset charset) throws IOException {
    BufferedReader text = new BufferedReader(new InputStreamReader(Files.newInputStream(path), charset));
    text.mark(1);
    if (text.read() != '\uFEFF') {
      text.reset();
    }
    return text;
  }

  TextFile separatedBy(char other) {
    return new TextFile(path, charset, start, other, skipLines);
  }

  boolean startsWith(String prefix) {
    return start.stripLeading().startsWith(prefix);
  }

  @Override
  public Format format() {
    return new Format("text", charset.name(), separator, null);
  }

  @Override
  public List<String> warnings() {
    return separator == ',' && start.lines().limit(SAMPLE_LINES).allMatch(line -> line.matches("(-?\\d+,\\d+)?"))
        ? List.of("Lines such as 1,5 were read as two columns; separator=none reads them as one with decimal commas.")
        : List.of();
  }

  @Override
  public void read(Predicate<Line> visitor) throws IOException {
    boolean whitespace = separator == ReadOptions.WHITESPACE;
    LineFiller cells = new LineFiller(whitespace);
    try (Reader text = reader(path, charset);
        CsvReader<Line> lines = CsvReader.builder().fieldSeparator(separator).maxBufferSize(LONGEST_CELL)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE).missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .allowUnclosedQuote(false)
            // Only where the file needs it, since this takes the library's slower parser.
            .trimWhitespacesAroundQuotes(separator > ' ' && PADDED_QUOTE.matcher(start).find())
            .build(cells, whitespace ? new TabsAsBlanks(text) : text)) {
      for (Line line : lines) {
        if (line.filled() > 0 && !skipLines.test(line.number()) && !visitor.test(line)) {
          return;
        }
      }
    } catch (CsvParseException failure) {
      throw failure.getCause() instanceof ApiException refusal
          ? refusal
          : ApiException.invalid("file", "line " + cells.line.number() + ", column " + (cells.line.size() + 1)
              + " has a quote that is not closed, text after a closing quote, or over a million characters. Inside "
              + "quotes, write a quote twice.");
    }
  }

  private static final class LineFiller extends AbstractBaseCsvCallbackHandler<Line> {

    private final Line line = new Line();
    private final boolean whitespace;

    LineFiller(boolean whitespace) {
      this.whitespace = whitespace;
    }

    @Override
    protected void handleBegin(long lineNumber) {
      line.begin(lineNumber);
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
      if (quoted) {
        line.markQuoted();
      }
      if (!whitespace || quoted || length > 0) {
        line.add(buffer, offset, offset + length);
      }
    }

    @Override
    protected Line buildRecord() {
      return line;
    }
  }

  private static final class TabsAsBlanks extends FilterReader {

    TabsAsBlanks(Reader text) {
      super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      for (int i = offset; i < offset + count; i++) {
        buffer[i] = buffer[i] == '\t' ? ' ' : buffer[i];
      }
      return count;
    }
  }
}
