package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Catalog;
import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Step;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.Fitting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Resolves one problem against its data set. It loads the targets and the time column, and no input. */
final class Planner {

  private static final int MOST_INPUTS = 100_000;
  private static final int RARE = 4;

  private final Catalog catalog;
  private final Dataset dataset;
  private final TableSpec spec;
  private final Roles roles;
  /** They depend on the data and the resolved choices alone, so that resolving again gives the same. */
  private final List<String> notes = new ArrayList<>();

  Planner(Catalog catalog, Dataset dataset, TableSpec spec) {
    this.catalog = catalog;
    this.dataset = dataset;
    this.spec = spec;
    roles = new RoleChooser(dataset, spec).choose();
  }

  Plan plan() {
    if (roles.task() != Task.FORECAST && (spec.lags() != null || spec.horizon() != null)) {
      throw ApiException.invalid(spec.lags() != null ? "lags" : "horizon", "belongs to the task forecast only");
    }
    Split split = SplitRules.resolve(spec.split(), roles.task(), dataset.problem(), roles.time() >= 0);
    List<Column> targets = roles.targets().stream().map(index -> catalog.column(dataset, index))
        .map(column -> roles.task() == Task.CLASSIFICATION ? column.asCategories() : column).toList();
    Plan.Forecast forecast = roles.task() == Task.FORECAST ? forecast() : null;
    if (Plan.inputs(dataset, roles, forecast) > MOST_INPUTS) {
      throw ApiException.invalid("inputs", "the categories and lags come to more than "
          + Texts.count(MOST_INPUTS, "network input") + ".");
    }
    Examples examples = forecast != null
        ? Examples.ofSeries(forecast.timeline(), forecast.window(), targets)
        : Examples.ofRows(roles.time() < 0 ? IntStream.range(0, dataset.rows()).toArray() : Timeline.order(times()),
            targets);
    if (examples.count() < 2) {
      throw ApiException.invalid(forecast == null ? "targets" : "lags", "leave only "
          + Texts.count(examples.count(), "row") + " to learn from.");
    }
    IntStream.range(0, targets.size()).forEach(i -> review(profile(roles.targets().get(i)), targets.get(i), examples));
    if (split.method() != Split.Method.ORDERED) {
      dataset.columns().stream().filter(column -> column.type() == ColumnType.DATE).findFirst()
          .ifPresent(dates -> notes.add("The split pays no heed to the dates. To test on the latest rows, set time to "
              + Texts.quote(dates.name()) + "."));
    }
    noteDoubtfulIds();
    Splitter splitter = splitter(split, examples, targets);
    Findings findings = new Findings(dataset.hash(), new Findings.Rows(splitter.size(0), splitter.size(1),
        splitter.size(2), examples.withoutTarget(), examples.withoutHistory()), roles.leftOut(), List.copyOf(notes));
    String time = roles.time() >= 0 ? profile(roles.time()).name() : spec.time();
    TableSpec resolved = new TableSpec(Objects.requireNonNullElse(spec.name(), dataset.name()), dataset.id(),
        names(roles.targets()), roles.task(), names(roles.ignored()), names(roles.inputs()),
        forecast == null ? null : Lags.of(forecast.window().lags()),
        forecast == null ? null : forecast.window().horizon(), time, split, findings);
    return new Plan(dataset, resolved, roles, targets, forecast, examples, splitter);
  }

  private Splitter splitter(Split split, Examples examples, List<Column> targets) {
    return switch (Objects.requireNonNull(split.method())) {
      case FIXED -> Splitter.fixed(Objects.requireNonNull(Objects.requireNonNull(dataset.problem()).split()),
          dataset.rows(), examples.targetRows());
      case ORDERED -> Splitter.inOrder(SplitRules.sizes(split, examples.count()));
      case RANDOM -> Splitter.drawn(SplitRules.sizes(split, examples.count()), examples.targetRows(), List.of());
      case STRATIFIED -> Splitter.drawn(SplitRules.sizes(split, examples.count()), examples.targetRows(), targets);
    };
  }

  private double[] times() {
    ColumnProfile time = profile(roles.time());
    if (time.missing() > 0) {
      notes.add(
          "Left out: " + Texts.count(time.missing(), "row") + " with no time in " + Texts.quote(time.name()) + ".");
    }
    return catalog.column(dataset, roles.time()).toArray();
  }

  private Plan.Forecast forecast() {
    if (roles.time() < 0) {
      notes.add("Each row is one step, and the file's first row is the earliest.");
      return new Plan.Forecast(Timeline.inFileOrder(dataset.rows()), Window.of(spec, dataset.rows()));
    }
    String name = Texts.quote(profile(roles.time()).name());
    double[] times = times();
    Timeline timeline = Timeline.detect(times, profile(roles.time()).type() == ColumnType.DATE);
    int[] rowAt = timeline.rowAt();
    if (timeline.step().equals(Step.ROW)) {
      long repeats = IntStream.range(1, rowAt.length).filter(i -> times[rowAt[i]] == times[rowAt[i - 1]]).count();
      // The end of summer time repeats an hour a year. Anything like a hundredth of the rows has another cause.
      if (repeats * 100 > rowAt.length) {
        throw ApiException.invalid("time", "column " + name + " repeats a time in " + Texts.count(repeats, "row")
            + ", as where a file holds several series. Upload one series, name another time column, or set time to "
            + "\"\" to take the rows in the file's order.");
      }
      notes.add("The times in " + name + " are uneven, so each row is one step, in order of time.");
    } else {
      notes.add("The rows are in order of " + name + ", with a step of " + timeline.step().describe() + "."
          + (timeline.gaps() == 0
              ? ""
              : " No row is there for " + Texts.count(timeline.gaps(), "step")
                  + "; a lag takes the last value before a gap."));
    }
    return new Plan.Forecast(timeline, Window.of(spec, rowAt.length));
  }

  private void review(ColumnProfile profile, Column target, Examples examples) {
    String name = Texts.quote(profile.name());
    double first = target.get(examples.targetRows()[0]);
    if (Arrays.stream(examples.targetRows()).allMatch(row -> target.get(row) == first)) {
      throw ApiException.invalid("targets", "column " + name + " is constant in the rows that can be used, so there is "
          + "nothing to learn.");
    }
    if (!target.categorical()) {
      refuseWildValues(name, target, examples.targetRows());
      return;
    }
    if (profile.numbers() != null && target.labels().size() > 2 && dataset.problem() == null) {
      notes.add("The " + target.labels().size() + " different numbers in " + name + " are taken as classes. If they "
          + "are a quantity, set task to regression.");
    }
    int[] counts = new int[target.labels().size()];
    Arrays.stream(examples.targetRows()).forEach(row -> counts[(int) target.get(row)]++);
    List<String> rare = IntStream.range(0, counts.length).filter(code -> counts[code] < RARE)
        .mapToObj(target.labels()::get).toList();
    if (!rare.isEmpty() && !dataset.builtIn()) {
      notes.add("In " + name + ", these classes have fewer than " + RARE + " rows, so some parts may lack them: "
          + Texts.quote(rare) + ".");
    }
  }

  /** Beside such a value, as 1e30 for "missing" is, all others are alike to a float, and every error is its own. */
  private static void refuseWildValues(String name, Column target, int[] rows) {
    double bound = Fitting.wildBeyond(target, rows, 0);
    Arrays.stream(rows).filter(row -> Math.abs(target.get(row)) > bound).findFirst().ifPresent(row -> {
      throw ApiException.invalid("targets", "column " + name + " has " + target.get(row) + " in row " + row
          + ", over a billion times its usual values. If that marks a missing value, upload the file with missing="
          + target.get(row) + "; if it is real, give the column as logarithms.");
    });
  }

  /** Where no name tells an id from a quantity, the choice is only the likelier one. */
  private void noteDoubtfulIds() {
    for (int column = 0; column < dataset.columns().size() && roles.task() != Task.FORECAST; column++) {
      ColumnProfile profile = profile(column);
      ColumnProfile.Numbers numbers = profile.numbers();
      boolean id = profile.unfit() == Unfit.ID || profile.unfit() == Unfit.ROW_NUMBER;
      if (numbers == null || !(id || (column == 0 && numbers.whole() && numbers.order() != null))
          || Stream.of(NameHint.ID, NameHint.SERIAL, NameHint.QUANTITY).anyMatch(hint -> hint.fits(profile.name()))
          || roles.targets().contains(column) || roles.ignored().contains(column) || column == roles.time()) {
        continue;
      }
      String doubt = Texts.quote(profile.name()) + " could be an id or a quantity. ";
      if (!roles.inputs().contains(column)) {
        notes.add(doubt + "It is left out; to use it, name it in inputs.");
      } else if (!id && roles.inputs().size() > 1) {
        notes.add(doubt + "It is an input; to leave it out, name it in ignore.");
      }
    }
  }

  private ColumnProfile profile(int column) {
    return dataset.columns().get(column);
  }

  private List<String> names(List<Integer> columns) {
    return columns.stream().map(column -> profile(column).name()).toList();
  }
}
