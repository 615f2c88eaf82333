package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.OwnProblem;
import dev.neurogrove.datasets.table.Texts;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A PROBEN1 .dt file: seven counts, then rows of inputs and outputs. One-hot outputs become one column of classes. */
final class Proben1File implements TableFile {

  private static final String FIRST_KEY = "bool_in";
  private static final Pattern COUNT = Pattern.compile("(\\w+)=(\\d{1,8})");

  private final TextFile text;
  private final Map<String, Integer> counts = new HashMap<>();
  private final int inputs;
  private final int outputs;
  private final OwnProblem.Parts parts;
  private long lastCountLine;
  private long rows;
  private boolean oneHot;
  /** Some files, such as hearta, declare boolean outputs and hold quantities. */
  private boolean classes;

  static boolean begins(Text text) {
    return text.start().stripLeading().matches("(?s)" + FIRST_KEY + " *=.*");
  }

  Proben1File(Text file) throws IOException {
    text = new TextFile(file, ReadOptions.WHITESPACE, '"');
    text.read(line -> line.filled() == 0 || readCount(line));
    inputs = count(FIRST_KEY) + count("real_in");
    outputs = count("bool_out") + count("real_out");
    parts = new OwnProblem.Parts(count("training_examples"), count("validation_examples"), count("test_examples"));
    if (inputs == 0 || outputs == 0 || parts.train() == 0) {
      throw UnreadableFile.faulty("is a PROBEN1 file with no inputs, no outputs or no training examples.");
    }
    UnreadableFile.refuseTooWide(inputs + outputs);
    classes = count("real_out") == 0;
    oneHot = outputs > 1 && classes;
    text.read(line -> !isRow(line) || check(line));
    long promised = (long) parts.train() + parts.validation() + parts.test();
    if (rows != promised) {
      throw UnreadableFile.faulty("has " + Texts.count(rows, "row") + ", but its PROBEN1 header counts "
          + Texts.count(promised, "example") + ".");
    }
  }

  private boolean readCount(Line line) {
    Matcher count = COUNT.matcher(String.join("", line.texts()));
    if (!count.matches()) {
      return false;
    }
    counts.put(count.group(1), Integer.valueOf(count.group(2)));
    lastCountLine = line.number();
    return counts.size() < 7;
  }

  private int count(String key) {
    Integer count = counts.get(key);
    if (count == null) {
      throw UnreadableFile.faulty("begins as a PROBEN1 file, but has no line " + key + "=N.");
    }
    return count;
  }

  private boolean isRow(Line line) {
    return line.number() > lastCountLine && line.filled() > 0;
  }

  private boolean check(Line line) {
    if (line.size() != inputs + outputs) {
      throw UnreadableFile.faulty("line " + line.number() + " has " + Texts.count(line.size(), "value")
          + ", but the PROBEN1 header counts " + (inputs + outputs) + " columns.");
    }
    UnreadableFile.refuseTooLong(++rows, Limits.ROWS);
    long ones = outputsOf(line, 1).count();
    long zeros = outputsOf(line, 0).count();
    oneHot = oneHot && ones == 1 && zeros == outputs - 1;
    classes = classes && ones + zeros + outputsOf(line, -1).count() == outputs;
    return true;
  }

  private IntStream outputsOf(Line line, double value) {
    return IntStream.range(0, outputs).filter(output -> line.plainNumber(inputs + output) == value);
  }

  @Override
  public void read(Predicate<Line> visitor) throws IOException {
    Line row = new Line();
    text.read(line -> !isRow(line) || visitor.test(oneHot ? withClass(line, row) : line));
  }

  private Line withClass(Line line, Line row) {
    row.begin(line.number());
    IntStream.range(0, inputs).mapToObj(line::text).forEach(row::add);
    row.add(Integer.toString(outputsOf(line, 1).sum() + 1));
    return row;
  }

  @Override
  public List<Declared> declared() {
    return Stream.concat(names(0, inputs).stream(), problem().targets().stream()).map(Declared::named).toList();
  }

  private static List<String> names(int from, int to) {
    return IntStream.range(from, to).mapToObj(index -> "column" + (index + 1)).toList();
  }

  @Override
  public OwnProblem problem() {
    return new OwnProblem(oneHot ? List.of("class") : names(inputs, inputs + outputs), classes, false, parts);
  }

  @Override
  public Format format() {
    return new Format("proben1", text.text().charset().name(), ReadOptions.WHITESPACE, null, null);
  }
}
