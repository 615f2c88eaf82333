package dev.neurogrove.problems.table;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Reading;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.problems.coding.Anchoring;
import dev.neurogrove.problems.coding.Calendars;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Lagged;
import dev.neurogrove.problems.coding.Series;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a forecast's rows lie in time.
 *
 * @param times by row; where the file's order counts, each row's place in its series, as a share of that
 * @param season 1 for none
 * @param anchored the columns that count relative to their own past
 */
record Forecast(Timeline timeline, double[] times, Window window, int season, Set<Integer> anchored) {

  static Forecast of(ProblemData data, TableSpec spec, Roles roles, double @Nullable [] times, Remarks remarks) {
    Timeline timeline = new SeriesFinder(data, remarks).timeline(roles, times, spec.fromFirstRelease());
    double[] order = times == null ? places(timeline, data.rows()) : times;
    int shown = Seasons.shown(timeline, timeline.carryForward(data.column(roles.targets().getFirst())),
        tested(order, data.dataset().rows(), SplitRules.resolve(spec, roles, data.dataset().problem())));
    Window window = Window.of(spec, timeline.longest(), shown);
    // The calendar gives a naive forecast a season even where the first half of the series shows none.
    int season = shown > 1 ? shown : Arrays.stream(Seasons.ofCalendar(timeline.step())).findFirst().orElse(1);
    if (spec.lags() == null && shown > 1 && window.lags().contains(season + 1)) {
      remarks.decide("lags", window.lags().stream().map(String::valueOf).toList(), "The series has a season of "
          + season
          + " steps, so the lags reach back beyond the last one. To look back so many steps, set lags=COUNT.");
    }
    return new Forecast(timeline, order, window, season, Set.of());
  }

  /** The rows that some fold may test on. Lags take the first rows' examples, so the real test begins no sooner. */
  private static IntPredicate tested(double[] times, int ownRows, Split split) {
    double share = SplitRules.shares(split)[Part.TEST.index] * Objects.requireNonNullElse(split.folds(), 1);
    double[] sorted = Arrays.stream(times, 0, ownRows).filter(time -> !Double.isNaN(time)).sorted().toArray();
    int learned = (int) (sorted.length * (1 - share));
    return row -> row >= ownRows || (learned < sorted.length && times[row] >= sorted[learned]);
  }

  private static double[] places(Timeline timeline, int rows) {
    double[] places = new double[rows];
    for (int series = 0; series < timeline.seriesCount(); series++) {
      int start = timeline.starts()[series];
      int length = timeline.starts()[series + 1] - start;
      IntStream.range(0, length).forEach(i -> places[timeline.rowAt()[start + i]] = (i + 1.0) / length);
    }
    return places;
  }

  /** Anchors each column of numbers whose level wanders in these slots, and the targets as the spec says. */
  Forecast anchoring(ProblemData data, TableSpec spec, Roles roles, int[] learnedSlots, Remarks remarks) {
    Set<Integer> chosen = roles.inputs().stream()
        .filter(column -> data.profile(column).numbers() != null && !roles.time().contains(column)
            && !roles.group().contains(column))
        .filter(column -> anchors(timeline.carryForward(data.column(column)), learnedSlots).trends(learnedSlots,
            timeline))
        .collect(Collectors.toCollection(HashSet::new));
    boolean detrend = spec.detrend() != null ? spec.detrend() : roles.targets().stream().anyMatch(chosen::contains);
    if (detrend && spec.detrend() == null) {
      remarks.decide("detrend", List.of("true"), "The target's level wanders, so it is learned relative to its latest "
          + "values. To learn the values themselves, set detrend=false.");
    }
    roles.targets().forEach(detrend ? chosen::add : chosen::remove);
    return new Forecast(timeline, times, window, season, chosen);
  }

  Anchoring anchors(Column bySlot, int[] slots) {
    return new Anchoring(Lagged.ofSeries(bySlot, slots, timeline), window.lags(), season,
        window.horizons().getLast(), timeline.seriesCount() > 1);
  }

  /** The rows that hold the targets of examples at a horizon. */
  int[] targetRows(int[] slots, int horizon) {
    return Arrays.stream(slots).map(slot -> timeline.rowAfter(slot, horizon)).toArray();
  }

  /** Without the last examples before a test data set, whose later horizons reach into it. */
  Examples learningNoTestRow(Examples examples, int ownRows) {
    int[] farthest = targetRows(examples.inputRows(), window.horizons().getLast());
    return examples.only(IntStream.range(0, examples.count())
        .filter(example -> examples.targetRows()[example] >= ownRows || farthest[example] < ownRows).toArray());
  }

  /** Null where there is one horizon, which then needs no mention. */
  @Nullable
  Integer named(int horizon) {
    return window.horizons().size() > 1 ? horizon : null;
  }

  /** The calendar that one of the time's columns gives for the step that is predicted. */
  List<Input> calendar(ProblemData data, Roles roles, int column) {
    double ahead = Calendars.seconds(timeline.step(), window.horizons().getFirst());
    if (data.profile(column).type() == ColumnType.DATE) {
      // A date that lacks its time of day moves on by whole days only.
      double days = roles.time().size() > 1 ? Math.floor(ahead / Step.SECONDS_A_DAY) * Step.SECONDS_A_DAY : ahead;
      return Calendars.ofDates(data.name(column), 1, data.ownColumn(column), days, true);
    }
    return roles.time().size() == 1 || data.profile(column).numbers() == null
        ? List.of()
        : Calendars.ofPart(new TimeColumns(data).parts(roles.time()).get(roles.time().indexOf(column)), ahead);
  }

  Series series(ProblemData data, Roles roles) {
    String dateOrder = data.dataset().reading().dateOrder();
    return new Series(roles.time().size() == 1 ? data.name(roles.time().getFirst()) : null,
        dateOrder == null ? null : dateOrder.equals(Reading.DAY_FIRST), timeline.step(), window.horizons().getFirst(),
        roles.time().size() > 1 ? new TimeColumns(data).parts(roles.time()) : null,
        roles.group().isEmpty() ? null : data.names(roles.group()), season);
  }
}
