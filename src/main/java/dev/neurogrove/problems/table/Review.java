package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.ColumnView;
import dev.neurogrove.problems.coding.Fitting;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Refuses targets that cannot be learned, and notes readings of the columns that could be wrong. */
record Review(Dataset dataset, Remarks remarks) {

  private static final int RARE = 4;

  void target(ColumnProfile profile, Column target, Examples examples) {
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
      remarks.note("The " + target.labels().size() + " different numbers in " + name + " are taken as classes. If they "
          + "are a quantity, set task to regression.");
    }
    int[] counts = new int[target.labels().size()];
    Arrays.stream(examples.targetRows()).forEach(row -> counts[(int) target.get(row)]++);
    List<String> rare = IntStream.range(0, counts.length).filter(code -> counts[code] < RARE)
        .mapToObj(target.labels()::get).toList();
    if (!rare.isEmpty() && !dataset.builtIn()) {
      remarks.note("In " + name + ", these classes have fewer than " + RARE + " rows, so some parts may lack them: "
          + Texts.quote(rare) + ".");
    }
  }

  /** Beside such a value, as 1e30 for "missing" is, all others are alike to a float, and every error is its own. */
  private static void refuseWildValues(String name, Column target, int[] rows) {
    double bound = Fitting.wildBeyond(ColumnView.of(target, rows));
    Arrays.stream(rows).filter(row -> Math.abs(target.get(row)) > bound).findFirst().ifPresent(row -> {
      throw ApiException.invalid("targets", "column " + name + " has " + target.get(row) + " in row " + row
          + ", over a billion times its usual values. If that marks a missing value, upload the file with missing="
          + target.get(row) + "; if it is real, give the column as logarithms.");
    });
  }

  /** Where no name tells an id from a quantity, the choice is only the likelier one. */
  void doubtfulIds(Roles roles) {
    for (int column = 0; column < dataset.columns().size() && roles.task() != Task.FORECAST; column++) {
      ColumnProfile profile = dataset.columns().get(column);
      ColumnProfile.Numbers numbers = profile.numbers();
      boolean id = profile.unfit() == Unfit.ID || profile.unfit() == Unfit.ROW_NUMBER;
      if (numbers == null || !(id || (column == 0 && numbers.whole() && numbers.order() != null))
          || Stream.of(NameHint.ID, NameHint.SERIAL, NameHint.QUANTITY).anyMatch(hint -> hint.fits(profile.name()))
          || roles.targets().contains(column) || roles.ignored().contains(column) || roles.time().contains(column)
          || roles.group().contains(column)) {
        continue;
      }
      String doubt = Texts.quote(profile.name()) + " could be an id or a quantity. ";
      if (!roles.inputs().contains(column)) {
        remarks.note(doubt + "It is left out; to use it, name it in inputs.");
      } else if (!id && roles.inputs().size() > 1) {
        remarks.note(doubt + "It is an input; to leave it out, name it in ignore.");
      }
    }
  }
}
