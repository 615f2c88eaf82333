package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.Series;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a forecast looks back on, and how far ahead it looks.
 *
 * @param lags ascending, where 1 is the latest known step
 * @param horizons ascending
 */
record Window(List<Integer> lags, List<Integer> horizons) {

  private static final int USUAL_LAGS = 12;
  private static final int MOST_LAGS = 2000;
  private static final int MOST_HORIZONS = 200;
  /** Lags take examples from the start of a series, so by default they take no more than about this share of it. */
  private static final int STEPS_PER_LAG = 5;
  /** A series of so many seasons can spare the examples that the lags of a second one take. */
  private static final int SEASONS_FOR_TWO = 10;

  /** @param steps those of the longest series */
  static Window of(TableSpec spec, int steps, int season) {
    List<Integer> horizons = horizons(spec.horizon());
    Lags given = spec.lags() != null ? spec.lags() : usualLags(steps, season, horizons);
    List<Integer> listed = given.steps();
    if (given.count() < 1 || (listed != null && listed.stream().anyMatch(lag -> lag == null || lag < 0))) {
      throw ApiException.invalid("lags", "must be a count from 1, or a list of steps from 1");
    }
    // A list with a 0 can only count the latest known step as 0, as x(t), x(t - 6) does.
    int shift = listed != null && listed.contains(0) ? 1 : 0;
    long longest =
        listed == null ? given.count() : listed.stream().mapToLong(lag -> lag).max().orElseThrow() + shift;
    int horizon = horizons.getLast();
    if (longest + horizon > steps) {
      throw ApiException.invalid(horizon > longest ? "horizon" : "lags", "a lag of " + longest + " and a horizon of "
          + horizon + " are longer than the series, which has " + Texts.count(steps, "step") + ".");
    }
    if (given.count() > MOST_LAGS) {
      throw ApiException.invalid("lags", "must be at most " + Texts.count(MOST_LAGS, "lag"));
    }
    return new Window(listed == null
        ? IntStream.rangeClosed(1, given.count()).boxed().toList()
        : listed.stream().map(lag -> lag + shift).sorted().distinct().toList(), horizons);
  }

  private static List<Integer> horizons(@Nullable Horizons given) {
    List<Integer> steps = given == null ? List.of(1) : given.steps();
    if (steps.isEmpty() || steps.size() > MOST_HORIZONS || steps.stream().anyMatch(step -> step == null || step < 1)) {
      throw ApiException.invalid("horizon",
          "must be greater than 0, or a list of up to " + MOST_HORIZONS + " such steps");
    }
    return steps.stream().sorted().distinct().toList();
  }

  /** The latest steps, and those that show how the series went on from here a season ago. */
  private static Lags usualLags(int steps, int season, List<Integer> horizons) {
    IntStream latest = IntStream.rangeClosed(1, Math.clamp(steps / STEPS_PER_LAG, 1, USUAL_LAGS));
    if (season == 1 || season + 1 > steps / 3) {
      return Lags.of(latest.boxed().toList());
    }
    int beyond = steps >= SEASONS_FOR_TWO * season ? Math.min(season, USUAL_LAGS) : 0;
    IntStream seasonal = IntStream.concat(IntStream.rangeClosed(season, season + 1 + beyond),
        horizons.stream().mapToInt(horizon -> Series.lagOfLastSeason(season, horizon)));
    return Lags.of(IntStream.concat(latest, seasonal).sorted().distinct().boxed().toList());
  }
}
