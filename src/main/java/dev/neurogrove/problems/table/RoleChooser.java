package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Labels;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.FieldError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives each column its role, from what a spec names and what the profiles suggest. */
final class RoleChooser {

  private static final int LEAST_SERIES = 30;
  /** Fewer rows may be in order by chance. */
  private static final int LEAST_NUMBERED = 12;

  private final Dataset dataset;
  private final TableSpec spec;
  private final List<ColumnProfile> columns;
  private final Labels names;
  private final List<FieldError> errors = new ArrayList<>();
  private final List<Integer> ignored;
  private final List<Integer> namedInputs;
  private final int namedTime;
  private final List<Integer> targets;

  RoleChooser(Dataset dataset, TableSpec spec) {
    this.dataset = dataset;
    this.spec = spec;
    columns = dataset.columns();
    names = new Labels(dataset.columnNames());
    List<Integer> namedTargets = find("targets", spec.targets());
    ignored = find("ignore", spec.ignore());
    namedInputs = find("inputs", spec.inputs());
    namedTime = spec.time() == null || spec.time().equals(Roles.FILE_ORDER) ? -1 : find("time", spec.time());
    refuseErrors();
    targets = namedTargets.isEmpty() ? defaultTargets() : namedTargets;
  }

  private List<Integer> find(String field, @Nullable List<String> given) {
    List<String> all = given == null ? List.of() : given;
    return IntStream.range(0, all.size()).mapToObj(i -> find(field + "[" + i + "]", all.get(i))).distinct().toList();
  }

  private int find(String field, @Nullable String name) {
    int column = names.indexOf(String.valueOf(name));
    if (column < 0) {
      errors.add(new FieldError(field, "there is no column " + Texts.quote(String.valueOf(name))
          + ". The columns are " + Texts.quote(dataset.columnNames()) + "."));
    }
    return column;
  }

  private void refuseErrors() {
    if (!errors.isEmpty()) {
      throw ApiException.invalid(errors);
    }
  }

  private List<Integer> defaultTargets() {
    if (dataset.problem() != null) {
      return dataset.problem().targets().stream().map(names::indexOf).toList();
    }
    List<Integer> free = all().filter(column -> !ignored.contains(column) && column != namedTime
        && (!namedInputs.contains(column) || spec.lags() != null || spec.task() == Task.FORECAST)).boxed().toList();
    return List.of(TargetRules.usual(columns, free));
  }

  Roles choose() {
    List<Integer> inputs = spec.inputs() != null ? without(namedInputs, ignored) : defaultInputs();
    Task task = task(inputs);
    int time = namedTime;
    if (spec.time() == null && (task == Task.FORECAST
        || (spec.split() != null && spec.split().method() == Split.Method.ORDERED))) {
      time = defaultTime().orElse(-1);
    }
    if (task == Task.FORECAST) {
      List<Integer> others = spec.inputs() != null
          ? inputs
          : without(inputs, List.of(time)).stream().filter(column -> !countsSteps(column)).toList();
      inputs = all().filter(column -> others.contains(column) || targets.contains(column)).boxed().toList();
    } else if (inputs.isEmpty() && spec.inputs() == null) {
      // Where an even sequence is all there is, such as x = 1, 2, 3, it is meant as the input.
      inputs = candidates().stream().filter(column -> isCount(column) && !isNamedAsId(column)).toList();
    } else if (inputs.size() > 1 && spec.inputs() == null) {
      inputs = inputs.stream().filter(column -> !couldGiveClassAway(task, column)).toList();
    }
    check(task, inputs, time);
    return new Roles(task, targets, inputs, ignored, time, leftOut(task, inputs, time));
  }

  private IntStream all() {
    return IntStream.range(0, columns.size());
  }

  private static List<Integer> without(List<Integer> some, List<Integer> others) {
    return some.stream().filter(column -> !others.contains(column)).toList();
  }

  private List<Integer> candidates() {
    return without(without(all().boxed().toList(), targets), ignored);
  }

  private List<Integer> defaultInputs() {
    return candidates().stream().filter(column -> columns.get(column).unfit() == null).toList();
  }

  private boolean isCount(int column) {
    return columns.get(column).unfit() == Unfit.ROW_NUMBER || columns.get(column).unfit() == Unfit.ID;
  }

  /** Classes are often listed one after another, so a sorted first column must have a quantity's name to be trusted. */
  private boolean couldGiveClassAway(Task task, int column) {
    ColumnProfile profile = columns.get(column);
    ColumnProfile.Numbers numbers = profile.numbers();
    return task == Task.CLASSIFICATION && column == 0 && numbers != null && numbers.whole() && numbers.order() != null
        && dataset.rows() >= LEAST_NUMBERED && (profile.name().equals("x") || !NameHint.QUANTITY.fits(profile.name()));
  }

  private boolean isNamedAsId(int column) {
    return columns.get(column).type() != ColumnType.NUMBER || NameHint.ID.fits(columns.get(column).name());
  }

  private Optional<Integer> defaultTime() {
    // A column in ignore is no input, but still tells which rows come first.
    List<Integer> candidates = without(all().boxed().toList(), targets);
    return candidates.stream().filter(column -> columns.get(column).type() == ColumnType.DATE).findFirst()
        .or(() -> candidates.stream().filter(column -> {
          ColumnProfile profile = columns.get(column);
          return profile.numbers() != null && (profile.numbers().order() != null || isCount(column) || isDense(profile))
              && NameHint.TIME.fits(profile.name());
        }).findFirst());
  }

  /** Whether whole numbers fill most of their range with no repeat, as years do in any order. */
  private boolean isDense(ColumnProfile profile) {
    ColumnProfile.Numbers numbers = profile.numbers();
    if (numbers == null || !numbers.whole()) {
      return false;
    }
    int present = dataset.rows() - profile.missing();
    double holes = numbers.max() - numbers.min() + 1 - present;
    // Where the values are too many to count, only a full range with its mean in the middle shows that none repeats.
    return profile.distinct() == null
        ? holes == 0 && Math.abs(numbers.min() + numbers.max() - 2 * numbers.mean()) < 1e-6
        : profile.distinct() == present && holes <= present;
  }

  /** Such a column, as year or x = 1, 2, 3, is an input to a regression, but tells a forecast nothing. */
  private boolean countsSteps(int column) {
    ColumnProfile profile = columns.get(column);
    ColumnProfile.Numbers numbers = profile.numbers();
    if (numbers == null || !numbers.whole()) {
      return false;
    }
    boolean sorted = numbers.order() != null;
    return (sorted && numbers.max() - numbers.min() + 1 == dataset.rows() - profile.missing())
        || (NameHint.TIME.fits(profile.name()) && dataset.rows() >= LEAST_SERIES && (sorted || isDense(profile)));
  }

  private Task task(List<Integer> inputs) {
    if (spec.task() != null) {
      return spec.task();
    }
    if (spec.lags() != null || spec.horizon() != null) {
      return Task.FORECAST;
    }
    List<ColumnProfile> profiles = targets.stream().map(columns::get).toList();
    if (dataset.problem() != null
        && profiles.stream().allMatch(target -> dataset.problem().targets().contains(target.name()))) {
      return dataset.problem().classes() ? Task.CLASSIFICATION : Task.REGRESSION;
    }
    boolean noInputs = inputs.stream()
        .allMatch(input -> countsSteps(input) && (input == namedTime || NameHint.TIME.fits(columns.get(input).name())));
    boolean onlySeries = noInputs && (namedTime >= 0 || defaultTime().isPresent()
        || candidates().stream().allMatch(column -> !isCount(column) || isNamedAsId(column)));
    return TargetRules.usualTask(profiles, dataset.rows(), onlySeries && spec.inputs() == null);
  }

  private void check(Task task, List<Integer> inputs, int time) {
    for (int i = 0; i < targets.size(); i++) {
      ColumnProfile target = columns.get(targets.get(i));
      String fault = ignored.contains(targets.get(i))
          ? "is also named in ignore"
          : TargetRules.fault(target, task, dataset.rows());
      report(spec.targets() == null ? "targets" : "targets[" + i + "]", target, fault);
    }
    for (int input : inputs) {
      ColumnType type = columns.get(input).type();
      if (task != Task.FORECAST && targets.contains(input)) {
        report("inputs", columns.get(input), "is a target, and so cannot be an input");
      } else if ((type == ColumnType.DATE || type == ColumnType.TEXT) && !targets.contains(input)) {
        report("inputs", columns.get(input), "holds neither numbers nor categories. To use it as categories, upload "
            + "the file with type=" + columns.get(input).name() + ":category");
      }
    }
    if (time >= 0 && columns.get(time).numbers() == null && columns.get(time).dates() == null) {
      report("time", columns.get(time), "holds neither dates nor numbers");
    } else if (time >= 0 && task == Task.FORECAST && inputs.contains(time)) {
      report("time", columns.get(time), "cannot also be an input or a target of a forecast");
    }
    if (inputs.isEmpty() && errors.isEmpty()) {
      errors.add(new FieldError("inputs", "no column is left to be an input" + leftOut(task, inputs, time).stream()
          .limit(5)
          .map(out -> "; " + Texts.quote(out.column()) + " " + out.reason()).reduce("", String::concat)
          + ". Name the inputs, or give lags for a forecast."));
    }
    refuseErrors();
  }

  private void report(String field, ColumnProfile column, @Nullable String fault) {
    if (fault != null) {
      errors.add(new FieldError(field, "column " + Texts.quote(column.name()) + " " + fault + "."));
    }
  }

  private List<Findings.LeftOut> leftOut(Task task, List<Integer> inputs, int time) {
    return without(without(all().boxed().toList(), inputs), targets).stream().map(column -> {
      Unfit unfit = columns.get(column).unfit();
      String otherwise = task == Task.FORECAST && countsSteps(column)
          ? "counts the steps"
          : couldGiveClassAway(task, column) ? "is sorted, and could be an id" : "is not named in inputs";
      String reason = ignored.contains(column)
          ? "is named in ignore"
          : column == time ? "orders the rows in time" : unfit != null ? unfit.reason() : otherwise;
      return new Findings.LeftOut(columns.get(column).name(), reason);
    }).toList();
  }
}
