package dev.neurogrove.models.export.onnx;

import static dev.neurogrove.models.export.onnx.OnnxGraph.attribute;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.neurogrove.models.graph.RawInput;
import java.util.List;

/** Reads text such as 2024-12-31 or 2024-12-31 23:59:30 inside the graph. All tensors here have one entry a row. */
record IsoDates(OnnxGraph graph) {

  private static final String ISO = "\\d{4}-\\d\\d(-\\d\\d([T ]\\d\\d?:\\d\\d(:\\d\\d(\\.\\d+)?)?Z?)?)?";
  /** From the 1st of March of the year 0 to the day before 1970 began, counted as below. */
  private static final int DAYS_TO_1970 = 719_469;

  /** Hours since 1970. A cell with no digit is missing, and a date in another form makes the runtime fail. */
  String hours(String cells) {
    String missing = graph.matches(cells, "\\D*");
    String text = graph.apply("Where", graph.matches(cells, ISO), cells,
        graph.apply("Where", missing, text("1970-01"), text("unreadable")));
    // Each split is of a text with defaults appended, so that every row has the piece that is taken.
    String byT = split(join(piece(split(text, "Z"), 0), text("T")), "T");
    String parts = split(join(piece(byT, 0), text(" "), piece(byT, 1), text(" 0:0")), "");
    String date = split(join(piece(parts, 0), text("-1-1")), "-");
    String clock = split(join(piece(parts, 1), text(":0")), ":");
    String seconds = plus(times(plus(times(number(clock, 0), 60), number(clock, 1)), 60), number(clock, 2));
    String hours = plus(times(days(number(date, 0), number(date, 1), number(date, 2)), 24),
        graph.apply("Div", seconds, constant(RawInput.SECONDS_PER_HOUR)));
    return graph.apply("Where", missing, constant(Double.NaN), hours);
  }

  /** Years begin in March here, so that a leap day comes last. */
  private String days(String year, String month, String day) {
    String early = graph.cast(graph.apply("Less", month, constant(3)), DataType.DOUBLE);
    String years = graph.apply("Sub", year, early);
    String months = plus(plus(month, constant(-3)), times(early, 12));
    String leapDays = plus(graph.apply("Sub", whole(years, 4), whole(years, 100)), whole(years, 400));
    String inYear = plus(whole(plus(times(months, 153), constant(2)), 5), day);
    return plus(plus(plus(times(years, 365), leapDays), inYear), constant(-DAYS_TO_1970));
  }

  private String split(String texts, String delimiter) {
    return graph.applyForFirstOfTwo("StringSplit",
        delimiter.isEmpty() ? List.of() : List.of(attribute("delimiter", delimiter)), texts);
  }

  private String piece(String pieces, int index) {
    return graph.apply("Squeeze", graph.pickColumns(pieces, index), graph.axis(1));
  }

  private String number(String pieces, int index) {
    return graph.cast(piece(pieces, index), DataType.DOUBLE);
  }

  private String join(String... texts) {
    return List.of(texts).stream().reduce((a, b) -> graph.apply("StringConcat", a, b)).orElseThrow();
  }

  private String text(String text) {
    return graph.strings(List.of(text));
  }

  private String constant(double number) {
    return graph.numbers(DataType.DOUBLE, _ -> number, 1);
  }

  private String plus(String a, String b) {
    return graph.apply("Add", a, b);
  }

  private String times(String a, int factor) {
    return graph.apply("Mul", a, constant(factor));
  }

  private String whole(String a, int divisor) {
    return graph.apply("Floor", graph.apply("Div", a, constant(divisor)));
  }
}
