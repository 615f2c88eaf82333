package dev.neurogrove.problems.table;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Timeline;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Finds how many steps make a series' season, from the earlier half of its values, and never from test rows. */
final class Seasons {

  private static final double DAY = Step.SECONDS_A_DAY;
  private static final double YEAR = 365.2425 * DAY;
  /** Tried where no calendar suggests any. */
  private static final int[] USUAL = {4, 7, 12, 24, 52};
  private static final int LONGEST = 2000;
  /** In standard errors of a correlation. */
  private static final double TELLING = 3;
  private static final double LEAST_CORRELATION = 0.1;

  private Seasons() {}

  /** Those that the calendar suggests for a step, shortest first. */
  static int[] ofCalendar(Step step) {
    DoubleStream lengths = switch (step.unit()) {
      case MONTHS -> DoubleStream.of(12);
      case WEEKDAYS -> DoubleStream.of(5);
      case SECONDS -> step.size() < 7 * DAY ? DoubleStream.of(DAY, 7 * DAY) : DoubleStream.of(YEAR);
      case ROWS, NUMBERS -> DoubleStream.empty();
    };
    return lengths.map(length -> length / step.size())
        .filter(steps -> steps >= 2 && steps <= LONGEST && Math.abs(steps - Math.rint(steps)) < 0.01 * steps)
        .mapToInt(steps -> (int) Math.round(steps)).toArray();
  }

  /** The one at which changes repeat best. Where none shows, 1. */
  static int shown(Timeline timeline, Column bySlot, IntPredicate testRow) {
    int[] ends = IntStream.range(0, timeline.seriesCount()).map(series -> {
      int start = timeline.starts()[series];
      int middle = start + (timeline.starts()[series + 1] - start) / 2;
      return IntStream.range(start, middle)
          .filter(slot -> timeline.rowAt()[slot] >= 0 && testRow.test(timeline.rowAt()[slot])).findFirst()
          .orElse(middle);
    }).toArray();
    int[] calendar = ofCalendar(timeline.step());
    int best = 1;
    double highest = LEAST_CORRELATION;
    for (int season : calendar.length == 0 ? USUAL : calendar) {
      double correlation = correlation(timeline, ends, bySlot, season);
      // A multiple of the season repeats about as well, so a longer one must be clearly better.
      if (correlation > highest) {
        best = season;
        highest = correlation + (1 - correlation) * LEAST_CORRELATION;
      }
    }
    return best;
  }

  /** Of a change with that a season before; 0 if it could be chance. */
  private static double correlation(Timeline timeline, int[] ends, Column bySlot, int season) {
    double products = 0;
    double squares = 0;
    int pairs = 0;
    for (int series = 0; series < timeline.seriesCount(); series++) {
      int start = timeline.starts()[series];
      int end = ends[series];
      double slope = end - start < 2 ? 0 : (bySlot.get(end - 1) - bySlot.get(start)) / (end - 1 - start);
      double trend = Double.isNaN(slope) ? 0 : slope;
      for (int slot = start + season + 1; slot < end; slot++) {
        double now = bySlot.get(slot) - bySlot.get(slot - 1) - trend;
        double then = bySlot.get(slot - season) - bySlot.get(slot - season - 1) - trend;
        if (!Double.isNaN(now + then)) {
          products += now * then;
          squares += (now * now + then * then) / 2;
          pairs++;
        }
      }
    }
    return products / squares > TELLING / Math.sqrt(pairs) ? products / squares : 0;
  }
}
