package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.reading.values.Cell;
import dev.neurogrove.datasets.reading.values.Moment;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Texts;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StreamTokenizer;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.input.ProxyReader;

/** Weka's format: attributes with names and types, then dense or sparse rows. The JDK's tokenizer knows its quoting. */
final class ArffFile implements TableFile {

  private static final Pattern START =
      Pattern.compile("(?:\\s++|%.*+)*+(?:@relation\\s|\\z)", Pattern.CASE_INSENSITIVE);
  private static final int LONGEST_LINE = 1 << 20;
  private static final int LONGEST_HEADER = 1 << 22;

  private final Text text;
  private final List<Declared> attributes = new ArrayList<>();
  private final Map<Integer, SimpleDateFormat> dateFormats = new HashMap<>();

  static boolean begins(Text text) {
    Matcher start = START.matcher(text.start());
    // Comments that fill the whole start of a long file are far likelier in this format than in another.
    return start.lookingAt() && (start.end() < text.start().length() || text.content().length() > 1 << 16)
        && !text.start().isBlank();
  }

  ArffFile(Text text) throws IOException {
    this.text = text;
    try (Tokens tokens = new Tokens(text.open())) {
      for (List<String> words = tokens.nextLine(); !startsWith(words, "@data"); words = tokens.nextLine()) {
        if (words.isEmpty() || tokens.characters > LONGEST_HEADER) {
          throw UnreadableFile.faulty("begins as an ARFF file, but has no line @data within its first 4 MB.");
        } else if (startsWith(words, "@attribute")) {
          attributes.add(attribute(words, tokens.lineNumber));
          UnreadableFile.refuseTooWide(attributes.size());
        }
      }
    }
    if (attributes.isEmpty()) {
      throw UnreadableFile.faulty("is an ARFF file with no @attribute.");
    }
  }

  private static boolean startsWith(List<String> words, String keyword) {
    return !words.isEmpty() && words.getFirst().equalsIgnoreCase(keyword);
  }

  private Declared attribute(List<String> words, int line) {
    String type = words.size() < 3 ? "" : words.get(2).toLowerCase(Locale.ROOT);
    try {
      return switch (type) {
        case "numeric", "real", "integer" -> new Declared(words.get(1), ColumnType.NUMBER, List.of());
        case "string" -> Declared.named(words.get(1));
        case Tokens.OPEN -> new Declared(words.get(1), ColumnType.CATEGORY,
            words.stream().skip(3).filter(word -> !word.equals(Tokens.CLOSE)).map(Texts::clean).toList());
        case "date" -> {
          if (words.size() > 3) {
            SimpleDateFormat format = new SimpleDateFormat(words.get(3), Locale.ENGLISH);
            format.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
            format.setLenient(false);
            dateFormats.put(attributes.size(), format);
          }
          yield new Declared(words.get(1), ColumnType.DATE, List.of());
        }
        default -> throw new IllegalArgumentException(type);
      };
    } catch (IllegalArgumentException _) {
      throw UnreadableFile.faulty("line " + line + " must give an attribute's name, and then numeric, string, date "
          + "with any valid format, or its categories in braces.");
    }
  }

  @Override
  public void read(Predicate<Line> visitor) throws IOException {
    Line line = new Line();
    try (Tokens tokens = new Tokens(text.open())) {
      boolean inData = false;
      for (List<String> words = tokens.nextLine(); !words.isEmpty(); words = tokens.nextLine()) {
        if (inData && !visitor.test(fill(line.begin(tokens.lineNumber), words))) {
          return;
        }
        inData |= startsWith(words, "@data");
      }
    }
  }

  private Line fill(Line line, List<String> words) {
    if (words.lastIndexOf(Tokens.OPEN) > 0) {
      throw UnreadableFile.faulty("line " + line.number() + " ends in a weight. Make the weights an attribute.");
    }
    for (String word : words.getFirst().equals(Tokens.OPEN) ? spread(words, line.number()) : words) {
      boolean number = line.size() < attributes.size() && attributes.get(line.size()).type() == ColumnType.NUMBER;
      SimpleDateFormat format = dateFormats.get(line.size());
      Date date = format == null ? null : format.parse(word, new ParsePosition(0));
      line.add(date == null ? word : Moment.format(date.toInstant().toEpochMilli() / 1000.0),
          number ? Cell.Origin.NUMBER : Cell.Origin.BARE, Double.NaN);
    }
    return line;
  }

  /** A sparse row such as {0 2.5, 3 oak} leaves out zeros and each attribute's first category. */
  private List<String> spread(List<String> words, long line) {
    List<String> cells =
        attributes.stream().map(each -> each.categories().isEmpty() ? "0" : each.categories().getFirst())
            .collect(Collectors.toList());
    for (int at = 1; at < words.size() - 1; at += 2) {
      int index = words.get(at).matches("\\d{1,4}") ? Integer.parseInt(words.get(at)) : cells.size();
      if (index >= cells.size() || words.size() % 2 != 0) {
        throw UnreadableFile.faulty("line " + line + " must hold pairs of an attribute's index and its value.");
      }
      cells.set(index, words.get(at + 1));
    }
    return cells;
  }

  @Override
  public List<Declared> declared() {
    return attributes;
  }

  @Override
  public List<String> warnings() {
    return text.warnings();
  }

  @Override
  public Format format() {
    return new Format("arff", text.charset().name(), ',', null, null);
  }

  private static final class Tokens extends ProxyReader {

    /** Braces outside quotes, set apart from any word by a control character. */
    static final String OPEN = "\0{";
    static final String CLOSE = "\0}";

    private final StreamTokenizer tokenizer = new StreamTokenizer(this);
    private long characters;
    private long lineStart;
    private int lineNumber;

    Tokens(Reader text) {
      super(new BufferedReader(text));
      tokenizer.resetSyntax();
      tokenizer.wordChars('!', '\u00FF');
      tokenizer.whitespaceChars(0, ' ');
      tokenizer.whitespaceChars(',', ',');
      tokenizer.commentChar('%');
      tokenizer.quoteChar('"');
      tokenizer.quoteChar('\'');
      tokenizer.ordinaryChar('{');
      tokenizer.ordinaryChar('}');
      tokenizer.eolIsSignificant(true);
    }

    @Override
    protected void afterRead(int count) {
      if (++characters - lineStart > LONGEST_LINE) {
        throw UnreadableFile.tooLarge("Line " + tokenizer.lineno() + " is longer than a million characters.");
      }
    }

    /** The words of the next line that has any; none at the file's end. */
    List<String> nextLine() throws IOException {
      List<String> words = new ArrayList<>();
      for (int kind; (kind = tokenizer.nextToken()) != StreamTokenizer.TT_EOF;) {
        if (kind == StreamTokenizer.TT_EOL) {
          lineStart = characters;
          if (!words.isEmpty()) {
            break;
          }
        } else {
          lineNumber = tokenizer.lineno();
          words.add(kind == '{' ? OPEN : kind == '}' ? CLOSE : tokenizer.sval);
        }
      }
      return words;
    }
  }
}
