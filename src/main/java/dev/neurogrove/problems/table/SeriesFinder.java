package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.split.Groups;
import dev.neurogrove.problems.split.Repeats;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays a forecast's rows out in time, and finds what tells its series apart where times repeat. */
final class SeriesFinder {

  private static final int LEAST_STEPS = 4;
  private static final int MOST_PAIRED = 8;
  private static final double MOST_GAPS = 0.1;

  private final ProblemData data;
  private final Remarks remarks;
  private final int[] rows;

  SeriesFinder(ProblemData data, Remarks remarks) {
    this.data = data;
    this.remarks = remarks;
    rows = data.ownRows();
  }

  /** The fewest columns within which no time repeats; where none does anyway, an id that recurs. */
  Roles withGroup(Roles roles) {
    List<Integer> candidates = data.indexes().filter(column -> couldNameSeries(column, roles)).boxed()
        .sorted(Comparator.comparing(column -> data.profile(column).type() == ColumnType.NUMBER && !isId(column)))
        .toList();
    Groups moments = roles.time().isEmpty() ? Groups.singles(rows.length) : moments(roles, rows);
    Optional<List<Integer>> group = tellsApart(moments, roles)
        ? candidates.stream().filter(this::isId).map(List::of).filter(this::isLongEnough)
            .filter(id -> !breaksEvenSeries(id, roles)).findFirst()
        : combinations(candidates).filter(this::isLongEnough)
            .filter(columns -> tellsApart(moments.within(Groups.alikeIn(data.ownColumns(columns), rows)), roles))
            .findFirst();
    group.ifPresent(columns -> remarks.decide("group", data.names(columns), "The rows are "
        + Groups.alikeIn(data.ownColumns(columns), rows).count() + " series, which " + Texts.quote(data.names(columns))
        + " tells apart, and no lag runs from one into another. For one series, set group=\"\"."));
    return group.map(roles::withGuessedGroup).orElse(roles);
  }

  /** Rows with one for every step are one series, which a column such as weather_id would only fill with gaps. */
  private boolean breaksEvenSeries(List<Integer> id, Roles roles) {
    if (roles.time().isEmpty()) {
      return false;
    }
    TimeColumns clock = new TimeColumns(data);
    double[] times = clock.times(roles.time());
    Function<Groups, Timeline> laidOut = series -> Timeline.detect(times, clock.areDates(roles.time()),
        Timeline.order(times, moments(roles, rows).firstsAmong(series.members())));
    Timeline whole = laidOut.apply(Groups.alikeIn(List.of(), rows));
    Timeline apart = laidOut.apply(Groups.alikeIn(data.ownColumns(id), rows));
    return !whole.step().equals(Step.ROW) && whole.gaps() <= MOST_GAPS * rows.length
        && (apart.step().equals(Step.ROW) || apart.gaps() > whole.gaps());
  }

  private static Stream<List<Integer>> combinations(List<Integer> candidates) {
    List<Integer> few = candidates.stream().limit(MOST_PAIRED).toList();
    Stream<List<Integer>> pairs = few.stream()
        .flatMap(first -> few.stream().filter(second -> second > first).map(second -> List.of(first, second)));
    return Stream.of(candidates.stream().map(List::of), pairs, Stream.of(few)).flatMap(Function.identity());
  }

  private boolean couldNameSeries(int column, Roles roles) {
    ColumnProfile profile = data.profile(column);
    boolean few = profile.distinct() == null ? isId(column) : profile.distinct() > 1;
    return few && !roles.targets().contains(column) && !roles.time().contains(column) && column != roles.weights()
        && profile.type() != ColumnType.DATE && (profile.numbers() == null || profile.numbers().whole());
  }

  private boolean isId(int column) {
    return NameHint.ID.fits(data.name(column));
  }

  private boolean isLongEnough(List<Integer> columns) {
    return !columns.isEmpty() && Groups.alikeIn(data.ownColumns(columns), rows).count() * LEAST_STEPS <= rows.length;
  }

  /** Rows with no time repeat none. */
  private Groups moments(Roles roles, int[] chosen) {
    Column times = Column.numbers(new TimeColumns(data).times(roles.time()));
    return Groups.alikeIn(List.of(times), chosen).apartWhereMissing(times, chosen);
  }

  private boolean tellsApart(Groups moments, Roles roles) {
    List<Integer> telling = data.indexes().filter(column -> roles.targets().contains(column)
        || (data.profile(column).unfit() != Unfit.ROW_NUMBER && data.profile(column).type() != ColumnType.TEXT))
        .boxed().toList();
    return Repeats.areFew(moments, () -> telling.stream().map(data::column).iterator());
  }

  /**
   * @param times null for the file's order
   * @param firstRelease whether the steps are to be those of version 0.1.0, in which each of a few repeated times
   *     stays a step of its own, and codes such as 202352 are plain numbers
   */
  Timeline timeline(Roles roles, double @Nullable [] times, boolean firstRelease) {
    int[] all = IntStream.range(0, data.rows()).toArray();
    Groups series = Groups.alikeIn(roles.group().stream().map(data::column).toList(), all);
    if (times == null) {
      remarks.note("Each row is one step, and the file's first row is the earliest.");
      return Timeline.ofRows(series.members());
    }
    String name = Texts.quote(data.names(roles.time()));
    Groups moments = moments(roles, all).within(series);
    if (!tellsApart(moments, roles)) {
      throw ApiException.invalid("time", "column " + name + " repeats a time in "
          + Texts.count(moments.repeats(), "row") + ", as where a file holds several series. Tell them apart with "
          + "group=COLUMN, name another time, or set time=\"\" to take the rows in the file's order.");
    }
    int[][] members = series.members();
    if (!firstRelease && moments.repeats() > 0) {
      members = moments.firstsAmong(members);
      remarks.note("Left out: " + Texts.count(moments.repeats(), "row") + " whose time an earlier row has.");
    }
    int[][] ordered = Timeline.order(times, members);
    Timeline even = Timeline.detect(times, new TimeColumns(data).areDates(roles.time()), ordered);
    Timeline timeline = !firstRelease && even.rollsOver(times) ? Timeline.ofRows(ordered) : even;
    remarks.note(timeline.step().equals(Step.ROW)
        ? "The times in " + name + " are uneven, so each row is one step, in order of time."
        : "The rows are in order of " + name + ", with a step of " + timeline.step().describe() + "."
            + (timeline.gaps() == 0
                ? ""
                : " No row is there for " + Texts.count(timeline.gaps(), "step")
                    + "; a lag takes the last value before a gap."));
    return timeline;
  }
}
