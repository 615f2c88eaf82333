package dev.neurogrove.datasets.reading.format;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.neurogrove.datasets.reading.values.Cell;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CSV and its kin. */
record TextFile(Text text, char separator, char quote) implements TableFile {

  private static final int LONGEST_CELL = 1 << 20;
  private static final Pattern EXCEL_HINT = Pattern.compile("\"?sep=([^\"'])\"?\\R", Pattern.CASE_INSENSITIVE);
  /** Several blanks, or one between two numbers. That in "2024-03-15 14:05" is none. */
  private static final Pattern GAP = Pattern.compile(" {2,}|(?<=[\\d.?]) (?=[-+]?[\\d.?][\\d.]*+(?: |$))");
  private static final Pattern MARKUP = Pattern.compile("\\s*(<[?!]|<html)");
  private static final Pattern PADDED_QUOTE = Pattern.compile("[,;|] +\"|\" +[,;|\\r\\n]");

  static TextFile open(Text text, ReadOptions options) throws IOException {
    if (MARKUP.matcher(text.start()).lookingAt()) {
      throw UnreadableFile.faulty("is XML or HTML. Send the table as CSV, xlsx, Parquet or JSON.");
    }
    Matcher hint = EXCEL_HINT.matcher(text.start());
    Character separator = options.separator();
    return Separators.choose(text,
        separator == null && hint.lookingAt() ? Character.valueOf(hint.group(1).charAt(0)) : separator, options);
  }

  @Override
  public Format format() {
    return new Format("text", text.charset().name(), separator, quote, null);
  }

  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(text.warnings());
    if (separator == ',' && text.start().lines().limit(SAMPLE_LINES).allMatch(line -> line.matches("(-?\\d+,\\d+)?"))) {
      warnings.add("Lines such as 1,5 were read as two columns; separator=none reads them as one with decimal commas.");
    }
    return warnings;
  }

  @Override
  public void read(Predicate<Line> visitor) throws IOException {
    boolean whitespace = separator == ReadOptions.WHITESPACE;
    long firstLine = EXCEL_HINT.matcher(text.start()).lookingAt() ? 2 : 1;
    LineFiller cells = new LineFiller(separator);
    try (Reader characters = text.open();
        CsvReader<Line> lines = CsvReader.builder().fieldSeparator(separator == ReadOptions.ALIGNED ? '\t' : separator)
            .quoteCharacter(quote)
            .maxBufferSize(LONGEST_CELL).extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE).allowUnclosedQuote(false).skipEmptyLines(false)
            .commentCharacter('\uFDD0')
            // Only where the file needs it, since this takes the library's slower parser.
            .trimWhitespacesAroundQuotes(
                separator > ' ' && PADDED_QUOTE.matcher(text.start().replace(quote, '"')).find())
            .build(cells, whitespace ? new TabsAsBlanks(characters) : characters)) {
      for (Line line : lines) {
        if (line.number() >= firstLine && !visitor.test(line)) {
          return;
        }
      }
    } catch (CsvParseException failure) {
      throw failure.getCause() instanceof UnreadableFile refusal
          ? refusal
          : new UnreadableFile("quote", "line " + cells.line.number() + ", column " + (cells.line.size() + 1)
              + " has a quote that is not closed, text after a closing quote, or over a million characters. Inside "
              + "quotes, write a quote twice; or set quote=none if no cell of the file stands in quotes.");
    }
  }

  private static final class LineFiller extends AbstractBaseCsvCallbackHandler<Line> {

    private final Line line = new Line();
    private final char separator;

    LineFiller(char separator) {
      this.separator = separator;
    }

    @Override
    protected void handleBegin(long lineNumber) {
      line.begin(lineNumber);
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
      if (separator == ReadOptions.ALIGNED && !quoted) {
        GAP.splitAsStream(new String(buffer, offset, length)).filter(cell -> !cell.isBlank()).forEach(line::add);
      } else if (separator != ReadOptions.WHITESPACE || quoted || length > 0) {
        line.add(buffer, offset, offset + length, quoted ? Cell.Origin.QUOTED : Cell.Origin.BARE, Double.NaN);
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
