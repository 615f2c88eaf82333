package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Timeline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the anchors of a forecast's column, from the examples that may be learned. */
public final class Anchoring {

  /** Where there is no season, or a long one, the level is the mean over about so many steps. */
  private static final int USUAL_LEVEL_STEPS = 4;
  private static final int MOST_LEVEL_STEPS = 24;
  private static final int SCALE_STEPS = 12;
  /** Between two far points, a level that returns to its mean moves as much as between any two; this is well less. */
  private static final double PERSISTENT = 0.75;
  private static final int DISTANCES = 8;
  /** Changes count in proportion to the level only if that grows so many times over, and they clearly grow with it. */
  private static final double LEAST_GROWTH = 1.5;
  private static final double LEAST_GAIN = 0.02;
  private static final double FLOOR_SHARE = 0.05;

  private final Lagged past;
  private final List<Integer> lags;
  private final int season;
  private final Anchor level;

  public Anchoring(Lagged past, List<Integer> lags, int season) {
    this.past = past;
    this.lags = lags;
    this.season = season;
    Anchor plain = mean(latest(season > 1 && season <= MOST_LEVEL_STEPS ? season : USUAL_LEVEL_STEPS));
    Anchor scaled = scaled(plain);
    level = scaled == null ? plain : scaled;
  }

  /** For the column's inputs: its recent mean. */
  public Anchor level() {
    return level;
  }

  /** For a target: the trivial rule that leaves the least to learn. */
  public Anchor forTarget(ColumnView values, int horizon) {
    return rules(horizon).stream()
        .map(rule -> new Anchor(rule.lags(), rule.weights(), level.scaleLags(), level.floor()))
        .map(rule -> Map.entry(rule, variance(Anchor.relative(rule, values, past)))).min(Map.Entry.comparingByValue())
        .orElseThrow().getKey();
  }

  /** Whether the level wanders off, as with a trend or a random walk, or differs from series to series. */
  public boolean trends(int[] slots, Timeline timeline) {
    double[] levels = level.bases(past);
    double[] bySlot = new double[timeline.rowAt().length];
    Arrays.fill(bySlot, Double.NaN);
    IntStream.range(0, slots.length).forEach(i -> bySlot[slots[i]] = levels[i]);
    double steps = (double) slots.length / Arrays.stream(slots).map(timeline::startOf).distinct().count();
    // From a twentieth to an eighth of the series, so that no one cycle is in step with all of them.
    double moves = IntStream.range(0, DISTANCES).map(i -> (int) Math.ceil(steps * (0.05 + 0.01 * i)))
        .mapToDouble(distance -> Arrays.stream(slots).filter(slot -> slot - distance >= timeline.startOf(slot))
            .mapToDouble(slot -> bySlot[slot] - bySlot[slot - distance]).filter(Double::isFinite)
            .map(move -> move * move).average().orElse(0))
        .average().orElseThrow();
    return moves < PERSISTENT * 2 * variance(ColumnView.of(levels));
  }

  private List<Anchor> rules(int horizon) {
    List<Anchor> rules = new ArrayList<>(List.of(mean(lags.subList(0, 1)), level));
    int lastSeason = Series.lagOfLastSeason(season, horizon);
    if (lastSeason > 1 && lags.contains(lastSeason)) {
      rules.add(mean(List.of(lastSeason)));
      if (lags.contains(1) && lags.contains(season + 1)) {
        // The last value, and the change that followed it a season ago.
        rules.add(new Anchor(List.of(1, lastSeason, season + 1), List.of(1.0, 1.0, -1.0), List.of(), 1));
      }
    }
    return rules;
  }

  /** Null unless a scale makes the changes likelier under a normal distribution. */
  private @Nullable Anchor scaled(Anchor plain) {
    ColumnView latest = past.at(lags.getFirst());
    List<Integer> scaleLags = latest(Math.clamp(season, SCALE_STEPS, MOST_LEVEL_STEPS));
    double[] sizes = Arrays.stream(mean(scaleLags).bases(past)).filter(Double::isFinite).sorted().toArray();
    if (lags.size() < 2 || sizes.length == 0 || IntStream.range(0, latest.size()).anyMatch(i -> latest.get(i) < 0)
        || !(sizes[sizes.length - 1] > LEAST_GROWTH * sizes[0] && sizes[sizes.length / 10] > 0)) {
      return null;
    }
    Anchor scaled = new Anchor(plain.lags(), plain.weights(), scaleLags, FLOOR_SHARE * sizes[sizes.length / 10]);
    Anchor previous = mean(lags.subList(1, 2));
    Anchor scaledPrevious = new Anchor(previous.lags(), previous.weights(), scaleLags, scaled.floor());
    double gain = StrictMath.log(variance(Anchor.relative(previous, latest, past))
        / variance(Anchor.relative(scaledPrevious, latest, past))) / 2
        - Arrays.stream(scaled.scales(past)).filter(Double::isFinite).map(StrictMath::log).average().orElse(0);
    return gain > LEAST_GAIN ? scaled : null;
  }

  private List<Integer> latest(int steps) {
    return lags.stream().filter(lag -> lag < lags.getFirst() + steps).toList();
  }

  private static Anchor mean(List<Integer> lags) {
    return new Anchor(lags, Collections.nCopies(lags.size(), 1.0 / lags.size()), List.of(), 1);
  }

  private static double variance(ColumnView values) {
    double[] known = IntStream.range(0, values.size()).mapToDouble(values::get).filter(Double::isFinite).toArray();
    double mean = Arrays.stream(known).average().orElse(0);
    return Arrays.stream(known).map(value -> (value - mean) * (value - mean)).average().orElse(0);
  }
}
