package dev.neurogrove.problems.table;

import dev.neurogrove.datasets.table.Column;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Timeline;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.problems.split.Anova;
import dev.neurogrove.problems.split.Copies;
import dev.neurogrove.problems.split.Drift;
import dev.neurogrove.problems.split.Groups;
import dev.neurogrove.problems.split.Splitter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what would flatter a test on random rows, where a problem leaves it open: copies of the target, an id that
 * recurs, and a target that drifts with time.
 */
final class Safeguards {

  /** Whoever or whatever is measured again and again. */
  private static final Pattern INDIVIDUAL = Pattern.compile("(patient|subject|subj|participant|person|individual|user"
      + "|customer|client|account|student|athlete|player|speaker|animal|mouse|rat|chick|household|family|session"
      + "|device|specimen|donor) ?(id|no|nr|nbr|num|number|code|name)?", Pattern.CASE_INSENSITIVE);
  private static final Pattern WORD_BREAK = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}]+");
  /** So few values name kinds, such as five shops, which new rows will have too. */
  private static final int FEW_VALUES = 20;
  private static final int FEW_INDIVIDUALS = 5;
  private static final double LEAST_RECURRING = 0.01;
  /** Shares of the variance that lie between groups. */
  private static final double NEARLY_ALL = 0.8;
  private static final double MOST = 0.5;
  private static final double WORTH_ROWS = 0.1;
  private static final int INPUTS_PROBED = 20;
  /** Copies are looked for in a sample of the rows, which is smaller where there are many targets and inputs. */
  private static final int CELLS_PROBED = 20_000_000;
  private static final int LEAST_PROBED = 64;
  private static final int MOST_PROBED = 10_000;

  private final ProblemData data;
  private final TableSpec spec;
  private final Remarks remarks;
  private final List<Column> targets;
  private final int[] rows;

  private record Id(int column, Groups groups, double share) {}

  Safeguards(ProblemData data, TableSpec spec, List<Column> targets, Remarks remarks) {
    this.data = data;
    this.spec = spec;
    this.targets = targets;
    this.remarks = remarks;
    rows = Arrays.stream(data.ownRows()).filter(Examples.hasTargets(targets)).toArray();
  }

  Roles apply(Roles given) {
    Roles roles = spec.inputs() == null ? withoutCopies(given) : given;
    Id id = spec.group() == null ? recurringId(roles) : null;
    Groups groups = id != null ? id.groups() : roles.group().isEmpty() ? null : groups(data, roles.group(), rows);
    TimeColumns clock = new TimeColumns(data);
    boolean open = spec.time() == null && (spec.split() == null || spec.split().method() == null);
    List<Integer> time = open ? recordedTime(clock, roles) : roles.time();
    if (id != null && time.isEmpty() && spec.split() != null && spec.split().method() == Split.Method.ORDERED) {
      id = followEachOther(id.groups(), IntStream.range(0, data.rows()).asDoubleStream().toArray()) ? id : null;
    } else if (!time.isEmpty()) {
      double[] times = clock.times(time);
      int[] order = Timeline.order(times, rows);
      double drift = !open || order.length * 10L < rows.length * 9L
          ? 0
          : targets.stream().mapToDouble(target -> Drift.share(target, order, times)).max().orElse(0);
      // Where groups run side by side, guarding against both causes costs rows, so the weaker must be worth it.
      boolean free = groups == null || followEachOther(groups, times);
      if (drift > 0 && (free || drift >= WORTH_ROWS || (id != null && id.share() < drift))) {
        roles = roles.withTime(time);
        remarks.decide("time", data.names(time), "The target drifts with " + Texts.quote(data.names(time))
            + ", so the latest rows are " + (data.test() == null ? "the test" : "the validation part")
            + ". To draw the rows at random, set time=\"\".");
      }
      id = free || roles.time().isEmpty() || (id != null && id.share() >= WORTH_ROWS) ? id : null;
    }
    if (id != null) {
      roles = roles.withGuessedGroup(List.of(id.column()));
      remarks.decide("group", List.of(data.name(id.column())), Texts.quote(data.name(id.column())) + " is an id that "
          + "recurs, so the rows of each of its " + Texts.count(id.groups().count(), "value") + " stay together, and "
          + "the test is of new ones. To test on further rows of the same ones, set group=\"\".");
    }
    return roles;
  }

  private boolean followEachOther(Groups groups, double[] times) {
    return Anova.of(Column.numbers(times), rows, groups).share() > NEARLY_ALL;
  }

  /** A number such as t is the variable of a curve where it is the only input. */
  private List<Integer> recordedTime(TimeColumns clock, Roles roles) {
    List<Integer> time = clock.recorded(Roles.without(data.indexes().boxed().toList(), roles.targets()));
    return !time.isEmpty() && !clock.areDates(time) && time.containsAll(roles.inputs()) ? List.of() : time;
  }

  /** A row whose one group column is missing belongs to no other. */
  static Groups groups(ProblemData data, List<Integer> columns, int[] rows) {
    Groups groups = Groups.alikeIn(data.ownColumns(columns), rows);
    return columns.size() == 1 ? groups.apartWhereMissing(data.ownColumn(columns.getFirst()), rows) : groups;
  }

  private boolean copiesTarget(int column, Roles roles, int[] probed) {
    Column input = data.ownColumn(column);
    return data.profile(column).unfit() == null && IntStream.range(0, targets.size())
        .anyMatch(i -> Copies.equal(input, targets.get(i), probed)
            || Copies.recoded(input, targets.get(i), probed, () -> areKindred(column, roles.targets().get(i))));
  }

  /** As price_usd and price_eur are, or y2 and y. */
  private boolean areKindred(int input, int target) {
    List<String> words = Stream.concat(words(target), Stream.of("copy", "target", "label", "leak")).toList();
    // Names such as V1 and V9 only number the columns.
    return words(input).anyMatch(words::contains) && !data.name(target).matches("\\p{L}+_?\\d+");
  }

  private Stream<String> words(int column) {
    return WORD_BREAK.splitAsStream(data.name(column)).filter(word -> !word.isEmpty())
        .map(Texts::fold);
  }

  private Roles withoutCopies(Roles roles) {
    int pairs = Math.max(1, roles.inputs().size() * targets.size());
    int[] probed = Plan.thinned(rows, Math.clamp(CELLS_PROBED / pairs, LEAST_PROBED, MOST_PROBED));
    List<Integer> copies = roles.inputs().stream().filter(column -> copiesTarget(column, roles, probed)).toList();
    if (copies.size() == roles.inputs().size()) {
      // With nothing else to learn from, a conversion such as that of Celsius to Fahrenheit is the task.
      copies = copies.stream().filter(column -> targets.stream()
          .anyMatch(target -> Copies.equal(data.ownColumn(column), target, probed))).toList();
    }
    for (int copy : copies) {
      remarks.decide("inputs", List.of(data.name(copy)), Texts.quote(data.name(copy)) + " is a copy of the target, "
          + "perhaps in another unit or under other names, so it is left out. To use it, name it in inputs.");
    }
    return roles.withInputs(Roles.without(roles.inputs(), copies));
  }

  /** Of several, the one that says most about the target. */
  private @Nullable Id recurringId(Roles roles) {
    return data.indexes()
        .filter(column -> !roles.targets().contains(column) && !roles.time().contains(column)
            && column != roles.weights() && (spec.inputs() == null || !roles.inputs().contains(column)))
        .mapToObj(column -> asId(column, roles)).flatMap(Optional::stream).max(Comparator.comparingDouble(Id::share))
        .orElse(null);
  }

  private Optional<Id> asId(int column, Roles roles) {
    ColumnProfile profile = data.profile(column);
    boolean words = profile.type() == ColumnType.CATEGORY || profile.type() == ColumnType.TEXT;
    boolean individual = INDIVIDUAL.matcher(NameHint.wordsOf(profile.name())).matches();
    boolean named = individual || NameHint.ID.fits(profile.name());
    boolean coded = profile.numbers() != null
        ? profile.numbers().whole()
        : profile.counts() != null && profile.counts().stream().allMatch(count -> count.value().matches(".*\\d.*"));
    int least = individual && coded ? FEW_INDIVIDUALS : profile.unfit() == Unfit.ID ? Splitter.PARTS : FEW_VALUES;
    // Free text is too costly to load for a mere suspicion.
    boolean suspect = words ? profile.distinct() != null : NameHint.SERIAL.fits(profile.name());
    if (!(words || coded) || !(named || suspect) || (profile.distinct() != null && profile.distinct() <= least)) {
      return Optional.empty();
    }
    Groups groups = groups(data, List.of(column), rows);
    if (groups.repeats() < Math.max(2, LEAST_RECURRING * rows.length)
        || Arrays.stream(groups.sizes()).max().orElse(0) * 2 > rows.length) {
      return Optional.empty();
    }
    double share = targets.stream().mapToDouble(target -> Anova.of(target, rows, groups).share()).max().orElse(0);
    return named || (share > NEARLY_ALL && inputsGiveAway(groups, Roles.without(roles.inputs(), List.of(column))))
        ? Optional.of(new Id(column, groups, share))
        : Optional.empty();
  }

  /** Whether most other inputs hardly vary within a group, so that a network could know it by them. */
  private boolean inputsGiveAway(Groups groups, List<Integer> inputs) {
    List<Integer> probed = inputs.stream().limit(INPUTS_PROBED).toList();
    return 2 * probed.stream().filter(input -> Anova.of(data.ownColumn(input), rows, groups).share() > MOST)
        .count() > probed.size();
  }
}
