package dev.neurogrove.problems.table;

import static dev.neurogrove.problems.table.Roles.without;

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
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each column its role, from what a spec names and what the profiles suggest. */
final class RoleChooser {

  private static final int LEAST_SERIES = 30;
  /** Fewer rows may be in order by chance. */
  private static final int LEAST_NUMBERED = 12;

  private final ProblemData data;
  private final Dataset dataset;
  private final TableSpec spec;
  private final List<ColumnProfile> columns;
  private final Labels names;
  private final List<FieldError> errors = new ArrayList<>();
  private final List<Integer> ignored;
  private final List<Integer> namedInputs;
  private final List<Integer> namedTime;
  private final List<Integer> group;
  private final int weights;
  private final List<Integer> targets;

  RoleChooser(ProblemData data, TableSpec spec, Remarks remarks) {
    this.data = data;
    this.spec = spec;
    dataset = data.dataset();
    columns = dataset.columns();
    names = new Labels(dataset.columnNames());
    List<Integer> namedTargets = find("targets", spec.targets());
    ignored = find("ignore", spec.ignore());
    namedInputs = find("inputs", spec.inputs());
    namedTime = find("time", spec.time());
    group = find("group", spec.group());
    weights = spec.weights() == null || spec.balanced() ? -1 : find("weights", spec.weights());
    if (!errors.isEmpty()) {
      throw ApiException.invalid(errors);
    }
    targets = namedTargets.isEmpty() ? defaultTargets() : namedTargets;
    if (namedTargets.isEmpty() && dataset.problem() == null) {
      String target = data.name(targets.getFirst());
      remarks.decide("targets", List.of(target), "No target was named. " + Texts.quote(target) + " is taken, by its "
          + (NameHint.TARGET.fits(target) ? "name" : "place among the columns") + ". For another, set targets=COLUMN.");
    }
  }

  private List<Integer> find(String field, @Nullable ColumnList given) {
    List<String> all = given == null ? List.of() : given.names();
    return all.size() == 1 ? List.of(find(field, all.getFirst())) : find(field, all);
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

  private List<Integer> defaultTargets() {
    if (dataset.problem() != null) {
      return dataset.problem().targets().stream().map(names::indexOf).toList();
    }
    List<Integer> free = data.indexes().filter(column -> !ignored.contains(column) && !namedTime.contains(column)
        && !group.contains(column) && column != weights
        && (!namedInputs.contains(column) || spec.lags() != null || spec.task() == Task.FORECAST)).boxed().toList();
    return List.of(TargetRules.usual(columns, free));
  }

  Roles choose() {
    List<Integer> inputs = spec.inputs() != null ? without(namedInputs, ignored) : fitting();
    Task task = task(inputs);
    List<Integer> time = new TimeColumns(data).sorted(namedTime);
    if (spec.time() == null && (task == Task.FORECAST
        || (spec.split() != null && spec.split().method() == Split.Method.ORDERED))) {
      time = defaultTime();
    }
    if (task == Task.FORECAST) {
      List<Integer> others = spec.inputs() != null
          ? inputs
          : Stream.concat(inputs.stream().filter(column -> !countsSteps(column)), without(time, ignored).stream())
              .toList();
      inputs = data.indexes().filter(column -> others.contains(column) || targets.contains(column)).boxed().toList();
    } else if (spec.inputs() == null) {
      inputs = candidates().stream().filter(column -> columns.get(column).unfit() == null
          || columns.get(column).unfit() == Unfit.DATE || columns.get(column).unfit() == Unfit.MANY_CATEGORIES)
          .toList();
      if (inputs.isEmpty()) {
        // Where an even sequence is all there is, such as x = 1, 2, 3, it is meant as the input.
        inputs = candidates().stream().filter(column -> isCount(column) && !isNamedAsId(column)).toList();
      } else if (inputs.size() > 1) {
        inputs = inputs.stream().filter(column -> !couldGiveClassAway(task, column)).toList();
      }
    }
    return new Roles(task, targets, inputs, ignored, time, group, weights);
  }

  private List<Integer> candidates() {
    return without(data.indexes().boxed().toList(),
        Stream.of(targets, ignored, group, List.of(weights)).flatMap(List::stream).toList());
  }

  /** The columns that any task can take as they are. */
  private List<Integer> fitting() {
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

  private List<Integer> defaultTime() {
    // A column in ignore is no input, but still tells which rows come first.
    List<Integer> candidates = without(data.indexes().boxed().toList(), targets);
    List<Integer> composed = spec.fromFirstRelease() ? List.of() : new TimeColumns(data).composed(candidates);
    return !composed.isEmpty()
        ? composed
        : candidates.stream().filter(column -> columns.get(column).type() == ColumnType.DATE).findFirst()
            .or(() -> candidates.stream().filter(column -> {
              ColumnProfile profile = columns.get(column);
              return profile.numbers() != null
                  && (profile.numbers().order() != null || isCount(column) || isDense(profile))
                  && NameHint.TIME.fits(profile.name());
            }).findFirst()).or(() -> spec.fromFirstRelease() || spec.task() == Task.REGRESSION
                ? Optional.empty()
                : new TimeColumns(data).recorded(candidates).stream().findFirst())
            .stream().toList();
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
        .allMatch(input -> countsSteps(input)
            && (namedTime.contains(input) || NameHint.TIME.fits(columns.get(input).name())));
    boolean onlySeries = noInputs && (!namedTime.isEmpty() || !defaultTime().isEmpty()
        || candidates().stream().allMatch(this::saysNothingOfRows));
    return TargetRules.usualTask(profiles, dataset.rows(), onlySeries && spec.inputs() == null);
  }

  /** An id or a name shows that the rows are separate cases, such as counties, and no steps of a series. */
  private boolean saysNothingOfRows(int column) {
    Unfit unfit = columns.get(column).unfit();
    return unfit == Unfit.CONSTANT || unfit == Unfit.EMPTY
        || (unfit == Unfit.ROW_NUMBER && isNamedAsId(column) && !data.name(column).matches("(?i).+id"));
  }

  List<Findings.LeftOut> leftOut(Roles roles, Set<String> copies) {
    return without(without(data.indexes().boxed().toList(), roles.inputs()), targets).stream()
        .map(column -> new Findings.LeftOut(data.name(column), whyLeftOut(column, roles, copies))).toList();
  }

  private String whyLeftOut(int column, Roles roles, Set<String> copies) {
    Unfit unfit = columns.get(column).unfit();
    boolean forecast = roles.task() == Task.FORECAST;
    if (ignored.contains(column)) {
      return "is named in ignore";
    } else if (roles.time().contains(column)) {
      return "orders the rows in time";
    } else if (roles.group().contains(column)) {
      return forecast ? "tells the series apart" : "is an id that keeps rows together";
    } else if (column == weights) {
      return "holds the rows' weights";
    } else if (unfit != null) {
      return unfit.reason();
    } else if (forecast && countsSteps(column)) {
      return "counts the steps";
    } else if (copies.contains(data.name(column))) {
      return "is a copy of the target";
    }
    return couldGiveClassAway(roles.task(), column) ? "is sorted, and could be an id" : "is not named in inputs";
  }
}
