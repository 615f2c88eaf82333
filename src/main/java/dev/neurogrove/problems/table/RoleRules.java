package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.platform.web.FieldError;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses roles that their columns cannot play. */
final class RoleRules {

  private final ProblemData data;
  private final TableSpec spec;
  private final List<FieldError> errors = new ArrayList<>();

  RoleRules(ProblemData data, TableSpec spec) {
    this.data = data;
    this.spec = spec;
  }

  void check(Roles roles) {
    boolean forecast = roles.task() == Task.FORECAST;
    for (int i = 0; i < roles.targets().size(); i++) {
      int target = roles.targets().get(i);
      report(spec.targets() == null ? "targets" : "targets[" + i + "]", target, roles.ignored().contains(target)
          ? "is also named in ignore"
          : TargetRules.fault(data.profile(target), roles.task(), data.dataset().rows()));
    }
    for (int input : roles.inputs()) {
      if (!forecast && roles.targets().contains(input)) {
        report("inputs", input, "is a target, and so cannot be an input");
      } else if (data.profile(input).type() == ColumnType.TEXT && !roles.targets().contains(input)
          && !(forecast && roles.time().contains(input))) {
        report("inputs", input, "holds neither numbers nor categories. To use it as categories, upload the file with "
            + "type=" + data.name(input) + ":category");
      } else if (forecast && data.profile(input).type() == ColumnType.DATE && !roles.time().contains(input)
          && !roles.targets().contains(input)) {
        report("inputs", input, "holds dates, and a forecast takes the calendar from its time alone");
      }
    }
    for (int time : roles.time()) {
      ColumnProfile profile = data.profile(time);
      if (roles.time().size() == 1 && profile.numbers() == null && profile.dates() == null) {
        report("time", time, "holds neither dates nor numbers");
      } else if (forecast && roles.targets().contains(time)) {
        report("time", time, "cannot also be a target of a forecast");
      }
    }
    roles.group().stream().filter(roles.targets()::contains).forEach(group -> report("group", group, "is a target"));
    checkWeights(roles);
    if (!forecast && (spec.lags() != null || spec.horizon() != null || spec.detrend() != null)) {
      errors.add(new FieldError(spec.lags() != null ? "lags" : spec.horizon() != null ? "horizon" : "detrend",
          "belongs to the task forecast only"));
    }
    if (forecast && spec.split() != null && Boolean.TRUE.equals(spec.split().repeatsTogether())) {
      errors.add(new FieldError("split.repeatsTogether", "does not belong to a forecast"));
    }
    if (data.test() != null && data.test().hash().equals(data.dataset().hash())) {
      errors.add(new FieldError("testDataset", "holds the same rows as the data set that is learned"));
    }
    requireInTest(roles.targets());
    refuseErrors();
  }

  private void checkWeights(Roles roles) {
    int weights = roles.weights();
    if (weights >= 0) {
      report("weights", weights, data.profile(weights).numbers() == null
          ? "holds no numbers"
          : roles.targets().contains(weights) ? "is a target" : null);
    } else if (spec.weights() != null && roles.task() != Task.CLASSIFICATION) {
      errors.add(new FieldError("weights", "can be balanced only for classes"));
    }
  }

  /** Once every choice is made. */
  void checkInputs(Roles roles, List<Findings.LeftOut> leftOut) {
    if (roles.inputs().isEmpty()) {
      errors.add(new FieldError("inputs", "no column is left to be an input" + leftOut.stream().limit(5)
          .map(out -> "; " + Texts.quote(out.column()) + " " + out.reason()).reduce("", String::concat)
          + ". Name the inputs, or give lags for a forecast."));
    }
    requireInTest(Stream.of(roles.inputs(), roles.task() == Task.FORECAST ? roles.group() : List.<Integer>of())
        .flatMap(List::stream).distinct().toList());
    refuseErrors();
  }

  private void requireInTest(List<Integer> columns) {
    List<Integer> absent = columns.stream().filter(column -> !data.testHas(column)).toList();
    if (!absent.isEmpty()) {
      errors.add(new FieldError("testDataset", "has no column " + Texts.quote(data.names(absent)) + "."));
    }
  }

  private void report(String field, int column, @Nullable String fault) {
    if (fault != null) {
      errors.add(new FieldError(field, "column " + Texts.quote(data.name(column)) + " " + fault + "."));
    }
  }

  private void refuseErrors() {
    if (!errors.isEmpty()) {
      throw ApiException.invalid(errors);
    }
  }
}
