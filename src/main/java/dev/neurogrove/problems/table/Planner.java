package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.Calendars;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.split.PanelSplitter;
import dev.neurogrove.problems.split.Splitter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Resolves one problem against its data set. */
final class Planner {

  private static final int MOST_INPUTS = 100_000;

  private final ProblemData data;
  private final TableSpec spec;
  private final Remarks remarks = new Remarks();
  private final RoleChooser chooser;
  /** A data set that brings its own problem is a benchmark, and is split as its authors split it. */
  private final boolean mayGuess;

  Planner(ProblemData data, TableSpec spec) {
    this.data = data;
    this.spec = spec;
    chooser = new RoleChooser(data, spec, remarks);
    mayGuess = !spec.fromFirstRelease() && data.dataset().problem() == null;
  }

  Plan plan() {
    Roles roles = chooser.choose();
    RoleRules rules = new RoleRules(data, spec);
    rules.check(roles);
    MarkerCheck.refuseSuspects(data, roles);
    List<Column> targets =
        roles.targets().stream().map(roles.task() == Task.CLASSIFICATION ? data::classes : data::column).toList();
    if (mayGuess && roles.task() != Task.FORECAST) {
      roles = new Safeguards(data, spec, targets, remarks).apply(roles);
    } else if (mayGuess && spec.group() == null) {
      roles = new SeriesFinder(data, remarks).withGroup(roles);
    }
    double[] times = times(roles);
    Forecast forecast = roles.task() == Task.FORECAST ? Forecast.of(data, spec, roles, times, remarks) : null;
    Examples examples = examples(roles, targets, times, forecast);
    Division.Builder builder = new Division.Builder(data, spec, roles, targets, examples);
    if (forecast == null) {
      builder.keepTogether(mayGuess, remarks);
    }
    Division division = builder.build(forecast == null ? times : forecast.times(), forecast);
    if (division.splitter() instanceof PanelSplitter panel) {
      remarks.note("The groups run side by side in time. To keep the test both new and late, "
          + Texts.count(examples.count() - Arrays.stream(panel.sizes()).sum(), "row") + " are in no part. To test on "
          + "later rows of the same groups, set group=\"\".");
    }
    Map<Integer, List<Input>> calendars = calendars(roles, forecast, division.split());
    if (forecast != null) {
      roles = roles.withInputs(
          roles.inputs().stream().filter(input -> !List.of().equals(calendars.get(input))).toList());
      forecast =
          spec.fromFirstRelease() ? forecast : forecast.anchoring(data, spec, roles, earliest(division), remarks);
    }
    List<Findings.LeftOut> leftOut = chooser.leftOut(roles, remarks.copies(spec));
    rules.checkInputs(roles, leftOut);
    if (division.split().method() != Split.Method.ORDERED) {
      data.dataset().columns().stream().filter(column -> column.type() == ColumnType.DATE).findFirst()
          .ifPresent(dates -> remarks.note("The split pays no heed to the dates. To test on the latest rows, set time "
              + "to " + Texts.quote(dates.name()) + "."));
    }
    new Review(data.dataset(), remarks).doubtfulIds(roles);
    Plan plan = new Plan(data, resolved(roles, forecast, division, leftOut), roles, targets, forecast, calendars,
        division);
    if (plan.inputs() > MOST_INPUTS) {
      throw ApiException.invalid("inputs", "the categories and lags come to more than "
          + Texts.count(MOST_INPUTS, "network input") + ".");
    }
    return plan;
  }

  private double @Nullable [] times(Roles roles) {
    if (roles.time().isEmpty()) {
      return null;
    }
    double[] times = new TimeColumns(data).times(roles.time());
    long missing = Arrays.stream(times).filter(Double::isNaN).count();
    if (missing > 0) {
      remarks.note("Left out: " + Texts.count(missing, "row") + " with no time in "
          + Texts.quote(data.names(roles.time())) + ".");
    }
    return times;
  }

  private Examples examples(Roles roles, List<Column> targets, double @Nullable [] times, @Nullable Forecast forecast) {
    int[] all = IntStream.range(0, data.rows()).toArray();
    Examples examples = forecast != null
        ? Examples.ofSeries(forecast.timeline(), forecast.window(), targets).sortedBy(forecast.times())
        : Examples.ofRows(times == null ? all : Timeline.order(times, all), targets);
    if (forecast != null && data.test() != null) {
      examples = forecast.learningNoTestRow(examples, data.dataset().rows());
    }
    if (roles.weights() >= 0) {
      examples = RowWeights.counting(examples, data, roles.weights(), remarks);
    }
    if (examples.count() < 2) {
      throw ApiException.invalid(forecast == null ? "targets" : "lags", "leave only "
          + Texts.count(examples.count(), "row") + " to learn from.");
    }
    for (int i = 0; i < targets.size(); i++) {
      new Review(data.dataset(), remarks).target(data.profile(roles.targets().get(i)), targets.get(i), examples);
    }
    return examples;
  }

  private Map<Integer, List<Input>> calendars(Roles roles, @Nullable Forecast forecast, Split split) {
    Map<Integer, List<Input>> calendars = new HashMap<>();
    for (int input : roles.inputs()) {
      boolean dates = data.profile(input).type() == ColumnType.DATE;
      if (forecast != null && (dates || roles.time().contains(input))) {
        calendars.put(input, forecast.calendar(data, roles, input));
      } else if (dates) {
        calendars.put(input, Calendars.ofDates(data.name(input), null, data.ownColumn(input), 0,
            split.method() == Split.Method.ORDERED));
      }
    }
    return calendars;
  }

  /** The slots of the examples that no fold tests on. */
  private static int[] earliest(Division division) {
    int[][] parts = division.splitter().draw(0);
    return Examples.select(division.examples().inputRows(),
        IntStream.concat(Arrays.stream(parts[0]), Arrays.stream(parts[1])).toArray());
  }

  private TableSpec resolved(Roles roles, @Nullable Forecast forecast, Division division,
      List<Findings.LeftOut> leftOut) {
    boolean first = spec.fromFirstRelease();
    TableSpec resolved = new TableSpec(Objects.requireNonNullElse(spec.name(), data.dataset().name()),
        data.dataset().id(), data.names(roles.targets()), roles.task(), data.names(roles.ignored()),
        data.names(roles.inputs()), forecast == null ? null : Lags.of(forecast.window().lags()),
        forecast == null ? null : Horizons.of(forecast.window().horizons()),
        (forecast == null || first) ? null : forecast.anchored().containsAll(roles.targets()),
        roles.time().isEmpty() ? spec.time() : ColumnList.of(data.names(roles.time())),
        first ? null : ColumnList.of(data.names(roles.group())),
        roles.weights() < 0 ? spec.weights() : data.name(roles.weights()),
        data.test() == null ? null : data.test().id(), division.split(), null);
    Splitter splitter = division.splitter();
    Findings.Rows rows = new Findings.Rows(splitter.size(0), splitter.size(1), splitter.size(2),
        division.examples().withoutTarget(), division.examples().withoutHistory());
    return resolved.with(resolved.name(),
        new Findings(data.dataset().hash(), rows, leftOut, remarks.notes(), remarks.decisions(spec, resolved)));
  }
}
