package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.split.Groups;
import dev.neurogrove.problems.split.Repeats;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a request, laid out in time as one or more series. */
final class SentSeries {

  /** In the year 9999. */
  private static final double LATEST_DATE = 2.534e11;

  private final Series series;
  private final List<Target> targets;
  private final List<Column> groups;
  private final double @Nullable [] times;
  private final Timeline timeline;
  private final int[] origins;

  /** Takes the cells of the time's and the group's columns; either list is empty if they were not sent. */
  SentSeries(Preprocessing preprocessing, Series series, int rows, List<Column> timeCells, List<Column> groups,
      Collection<Column> inputs) {
    this.series = series;
    this.groups = groups;
    targets = preprocessing.targets();
    int[][] members = Groups.alikeIn(groups, IntStream.range(0, rows).toArray()).members();
    if (timeCells.isEmpty()) {
      times = null;
      timeline = Timeline.ofRows(members);
    } else {
      times = series.timeParts() == null
          ? timeCells.getFirst().toArray()
          : TimePart.combine(series.timeParts(), timeCells);
      timeline = place(times, withoutRepeats(times, members, inputs));
    }
    int history = preprocessing.inputs().stream().mapToInt(Input::stepsBack).max().orElse(0);
    origins = IntStream.range(0, timeline.rowAt().length)
        .filter(slot -> timeline.rowAt()[slot] >= 0 && slot - timeline.startOf(slot) >= history).toArray();
    if (origins.length == 0) {
      int firstLag =
          preprocessing.inputs().stream().filter(input -> !input.readsTime()).mapToInt(Input::stepsBack).min()
              .orElse(0) + 1;
      throw ApiException.invalid("rows", "a forecast needs a series of at least " + Texts.count(history + 1L, "step")
          + ", or rows that name each lag, such as " + Texts.quote(Input.key(targets.getFirst().column(), firstLag))
          + ".");
    }
  }

  /** As in training, a row that stands twice counts once, and so do a few times that repeat. */
  private int[][] withoutRepeats(double[] known, int[][] members, Collection<Column> inputs) {
    int[] all = IntStream.range(0, known.length).toArray();
    Groups moments = Groups.alikeIn(List.of(Column.numbers(known)), all).within(Groups.alikeIn(groups, all));
    return series.step().unit() != Step.Unit.ROWS && Repeats.areFew(moments, inputs)
        ? moments.firstsAmong(members)
        : members;
  }

  private Timeline place(double[] known, int[][] members) {
    double latest = series.step().ofDates() ? LATEST_DATE : Double.MAX_VALUE;
    String columns = Texts.quote(series.timeColumns());
    IntStream.range(0, known.length).filter(row -> !(Math.abs(known[row]) <= latest)).findFirst().ifPresent(row -> {
      throw ApiException.invalid("rows",
          "row " + (row + 1) + " has no time in " + columns + ". Each row of a series needs one.");
    });
    return Timeline.of(series.step(), known, Timeline.order(known, members))
        .orElseThrow(() -> ApiException.invalid("rows", "the times in " + columns + " repeat, or do not keep to the "
            + "model's step (" + series.step().describe() + "). "
            + (groups.size() < series.groupColumns().size()
                ? "Send " + Texts.quote(series.groupColumns()) + " too, to tell the series apart."
                : "Leave the column out to take each row as one step.")));
  }

  Timeline timeline() {
    return timeline;
  }

  /** The slots that have enough before them to forecast from. */
  int[] origins() {
    return origins;
  }

  List<Stamp> stamps(int[] slots) {
    return times == null && groups.isEmpty() ? List.of() : Arrays.stream(slots).mapToObj(this::stamp).toList();
  }

  private Stamp stamp(int slot) {
    int row = timeline.rowAt()[slot];
    Map<String, Object> byTarget = new LinkedHashMap<>();
    if (times != null && series.step().unit() != Step.Unit.ROWS) {
      for (Target target : targets) {
        byTarget.put(target.key(),
            Stamp.time(series.step().after(times[row], series.horizonOf(target)), series.step().ofDates()));
      }
    }
    return new Stamp(Stamp.group(groups, row), byTarget);
  }

  /** Says how the rows were taken, and which of them gave a forecast. */
  String describe() {
    List<Integer> horizons = targets.stream().map(series::horizonOf).distinct().toList();
    String ahead = horizons.size() == 1
        ? Texts.count(series.horizon(), "step")
        : horizons.stream().map(String::valueOf).collect(Collectors.joining(", ")) + " steps";
    if (timeline.seriesCount() == 1) {
      return "The rows were read as one series. There is a forecast from each of the latest "
          + Texts.count(origins.length, "row") + ", earliest first, for " + ahead + " after that row.";
    }
    long tooShort = timeline.seriesCount() - Arrays.stream(origins).map(timeline::startOf).distinct().count();
    return "The rows were read as " + timeline.seriesCount() + " series. There is a forecast from each of their latest "
        + Texts.count(origins.length, "row") + ", one series after the other and earliest first, for " + ahead
        + " after that row." + (tooShort == 0 ? "" : " Too short for a forecast: " + tooShort + " series.");
  }
}
