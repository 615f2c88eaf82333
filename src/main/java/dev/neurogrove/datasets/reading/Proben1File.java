package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.OwnProblem;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A PROBEN1 .dt file: seven counts, then rows of inputs and outputs. One-hot outputs become one column of classes. */
final class Proben1File implements TableFile {

  static final String FIRST_KEY = "bool_in";

  private static final Pattern COUNT = Pattern.compile("(\\w+)=(\\d{1,8})");

  private final TextFile text;
  private final Map<String, Integer> counts = new HashMap<>();
  private final int inputs;
  private final int outputs;
  private final OwnProblem.Parts parts;
  private long lastCountLine;
  private long rows;
  private boolean oneHot;

  Proben1File(TextFile file) throws IOException {
    text = file.separatedBy(ReadOptions.WHITESPACE);
    text.read(this::readCount);
    inputs = count(FIRST_KEY) + count("real_in");
    outputs = count("bool_out") + count("real_out");
    parts = new OwnProblem.Parts(count("training_examples"), count("validation_examples"), count("test_examples"));
    if (inputs == 0 || outputs == 0 || parts.train() == 0) {
      throw ApiException.invalid("file", "is a PROBEN1 file with no inputs, no outputs or no training examples.");
    }
    Layout.refuseTooWide(inputs + outputs);
    oneHot = outputs > 1 && count("real_out") == 0;
    text.read(line -> line.number() <= lastCountLine || check(line));
    long promised = (long) parts.train() + parts.validation() + parts.test();
    if (rows != promised && rows <= Limits.ROWS) {
      throw ApiException.invalid("file", "has " + Texts.count(rows, "row") + ", but its PROBEN1 header counts "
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
      throw ApiException.invalid("file", "begins as a PROBEN1 file, but has no line " + key + "=N.");
    }
    return count;
  }

  private boolean check(Line line) {
    if (line.size() != inputs + outputs) {
      throw ApiException.invalid("file", "line " + line.number() + " has " + Texts.count(line.size(), "value")
          + ", but the PROBEN1 header counts " + (inputs + outputs) + " columns.");
    }
    oneHot = oneHot && outputsOf(line, 1).count() == 1 && outputsOf(line, 0).count() == outputs - 1;
    return ++rows <= Limits.ROWS;
  }

  private IntStream outputsOf(Line line, double value) {
    return IntStream.range(0, outputs).filter(output -> line.plainNumber(inputs + output, '.') == value);
  }

  @Override
  public void read(Predicate<Line> visitor) throws IOException {
    Line row = new Line();
    row.begin(lastCountLine);
    names(0, inputs).forEach(row::add);
    problem().targets().forEach(row::add);
    if (visitor.test(row)) {
      text.read(line -> line.number() <= lastCountLine || visitor.test(oneHot ? withClass(line, row) : line));
    }
  }

  private Line withClass(Line line, Line row) {
    row.begin(line.number());
    IntStream.range(0, inputs).mapToObj(line::text).forEach(row::add);
    row.add(Integer.toString(outputsOf(line, 1).sum() + 1));
    return row;
  }

  private static List<String> names(int from, int to) {
    return IntStream.range(from, to).mapToObj(ColumnNames::numbered).toList();
  }

  @Override
  public OwnProblem problem() {
    return new OwnProblem(oneHot ? List.of("class") : names(inputs, inputs + outputs), count("real_out") == 0, false,
        parts);
  }

  @Override
  public Format format() {
    return new Format("proben1", text.charset().name(), ReadOptions.WHITESPACE, null);
  }
}
