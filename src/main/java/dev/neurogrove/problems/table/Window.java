package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * What a forecast looks back on, and how far ahead it looks.
 *
 * @param lags ascending, where 1 is the latest known step
 */
record Window(List<Integer> lags, int horizon) {

  private static final int USUAL_LAGS = 12;
  private static final int MOST_LAGS = 2000;

  static Window of(TableSpec spec, int steps) {
    Lags given = Objects.requireNonNullElse(spec.lags(), Lags.upTo(Math.clamp(steps / 5, 1, USUAL_LAGS)));
    List<Integer> listed = given.steps();
    if (given.count() < 1 || (listed != null && listed.stream().anyMatch(lag -> lag == null || lag < 0))) {
      throw ApiException.invalid("lags", "must be a count from 1, or a list of steps from 1");
    }
    // A list with a 0 can only count the latest known step as 0, as x(t), x(t - 6) does.
    int shift = listed != null && listed.contains(0) ? 1 : 0;
    long longest = listed == null ? given.count() : listed.stream().mapToLong(lag -> lag).max().orElseThrow() + shift;
    int horizon = Objects.requireNonNullElse(spec.horizon(), 1);
    if (longest + horizon > steps) {
      throw ApiException.invalid(horizon > longest ? "horizon" : "lags", "a lag of " + longest + " and a horizon of "
          + horizon + " are longer than the series, which has " + Texts.count(steps, "step") + ".");
    }
    if (given.count() > MOST_LAGS) {
      throw ApiException.invalid("lags", "must be at most " + Texts.count(MOST_LAGS, "lag"));
    }
    return new Window(listed == null
        ? IntStream.rangeClosed(1, given.count()).boxed().toList()
        : listed.stream().map(lag -> lag + shift).sorted().distinct().toList(), horizon);
  }
}
