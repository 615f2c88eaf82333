package dev.neurogrove.models.graph;

import static dev.neurogrove.models.graph.RawInput.SECONDS_PER_HOUR;
import static dev.neurogrove.models.graph.Value.constant;

import dev.neurogrove.problems.coding.Input;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The codings of a date, which is in hours. Each first takes whole periods off it, which a 32-bit float does exactly,
 * and only then scales what is left.
 */
final class TimeCodings {

  private static final int DAY = 24;
  private static final int WEEK = 7 * DAY;
  /** 1970 began on a Thursday. */
  private static final int FIRST_WEEKDAY = 3;
  /** A float rounds the length of a year, so years are counted from a time that is few of them away. */
  private static final int START_OF_2025 = 20_089 * DAY;
  /** Keeps midnight in its own day whatever the rounding. */
  private static final double HALF_A_SECOND = 0.5 / SECONDS_PER_HOUR;

  private static final Routine WEEKDAY = helper("weekday",
      "The day of the week so many hours ahead of t, from 0 for Monday to 6.", "ahead", x -> {
        Value hours = remainder(x.getFirst(), constant(WEEK)).plus(1, x.getLast());
        Value day = floor(hours.line(1.0 / DAY, FIRST_WEEKDAY + HALF_A_SECOND / DAY));
        return day.plus(-7, floor(day.line(1.0 / 7, 0.5 / 7)));
      });

  private static final Routine PHASE = helper("phase", "How far t is into its period, from 0 to 1.", "period",
      x -> remainder(x.getFirst(), x.getLast()).over(x.getLast()));

  private TimeCodings() {}

  /** It is -1 for a missing date. */
  static Value weekday(Input.Weekday input, Value t) {
    return known(t).select(WEEKDAY.of(t, constant(input.ahead() / SECONDS_PER_HOUR % WEEK)), constant(-1));
  }

  static List<Value> cycle(Input.Cycle input, Value t) {
    double period = input.period() / (input.dates() ? SECONDS_PER_HOUR : 1);
    double origin = input.dates() && period != Math.rint(period) ? START_OF_2025 : 0;
    Value phase = PHASE.of(t.plus(-origin), constant(period));
    double ahead = (input.ahead() / input.period() + origin / period) % 1;
    Value known = known(t);
    // A cosine is the sine a quarter of a turn on.
    return IntStream.range(2, 2 * input.harmonics() + 2).mapToObj(at -> {
      int harmonic = at / 2;
      Value angle = phase.line(2 * Math.PI * harmonic, 2 * Math.PI * (harmonic * ahead + at % 2 / 4.0));
      return known.select(Value.of(Primitive.SIN, angle), constant(0));
    }).toList();
  }

  static Value elapsed(Input.Elapsed input, Value t) {
    Value rising =
        t.plus(-input.from() / SECONDS_PER_HOUR).line(2 * SECONDS_PER_HOUR / (input.to() - input.from()), -1);
    return known(t).select(rising.within(constant(-1), constant(1)), constant(0));
  }

  private static Routine helper(String name, String purpose, String second, Function<List<Value>, Value> body) {
    return Routine.of(name, Routine.Role.OTHER, purpose, List.of("t", second), body, body);
  }

  private static Value remainder(Value t, Value period) {
    return t.plus(-1, Value.of(Primitive.PRODUCT, period, floor(t.over(period))));
  }

  private static Value floor(Value x) {
    return Value.of(Primitive.FLOOR, x);
  }

  private static Value known(Value t) {
    return Value.of(Primitive.KNOWN, t);
  }
}
