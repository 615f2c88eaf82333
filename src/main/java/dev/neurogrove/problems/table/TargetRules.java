package dev.neurogrove.problems.table;
import dev.neurogrove.datasets.table.ColumnProfile;
import dev.neurogrove.datasets.table.ColumnType;
import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.NameHint;
import dev.neurogrove.datasets.table.Texts;
import dev.neurogrove.datasets.table.Unfit;
import dev.neurogrove.platform.web.ApiException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which column is the target when none is named, which task it suggests, and which targets cannot be learnt. */
final class TargetRules {

  private static final int MOST_CODES = 10;
  private static final Pattern AMOUNT = Pattern.compile("(?i).+ (time|period|per \\w+)");
  private static final double LEAST_STAMP = 1e7;

  private TargetRules() {}

  /** A column named as a target; else the last usable one, unless that is a year or the like; else the first. */
  static int usual(List<ColumnProfile> columns, List<Integer> free) {
    List<Integer> usable = free.stream().filter(column -> columns.get(column).unfit() == null).toList();
    List<Integer> named = free.stream().filter(column -> NameHint.TARGET.fits(columns.get(column).name())).toList();
    // Beside x and z, y is a coordinate.
    boolean coordinates = columns.stream().anyMatch(column -> column.name().equalsIgnoreCase("z"));
    List<Integer> plain = named.stream().filter(column -> !columns.get(column).name().equalsIgnoreCase("y")).toList();
    if (!plain.isEmpty()) {
      return plain.getLast();
    }
    if (!named.isEmpty() && !coordinates
        && (named.getLast().equals(free.getLast()) || named.getLast().equals(free.getFirst()))) {
      return named.getLast();
    }
    if (!free.isEmpty() && !tellsWhen(columns.get(free.getLast()))
        && couldBeMeant(columns.get(free.getLast()))) {
      return free.getLast();
    }
    List<Integer> timeless = usable.stream().filter(column -> !tellsWhen(columns.get(column))).toList();
    if (timeless.size() == 1 || (!timeless.isEmpty() && timeless.getLast().equals(usable.getLast()))) {
      return timeless.getLast();
    }
    if (!timeless.isEmpty() && columns.get(timeless.getFirst()).type() == ColumnType.CATEGORY) {
      return timeless.getFirst();
    }
    throw ApiException.invalid("targets", "no column stands out as the target. Name one of "
        + Texts.quote(columns.stream().map(ColumnProfile::name).toList()) + ".");
  }

  /** Unsorted numbers under a name such as delivery_time or sales_per_day are amounts, unless they are time stamps. */
  private static boolean tellsWhen(ColumnProfile column) {
    ColumnProfile.Numbers numbers = column.numbers();
    return NameHint.TIME.fits(column.name()) && !(AMOUNT.matcher(NameHint.wordsOf(column.name())).matches()
        && numbers != null && numbers.order() == null && numbers.min() < LEAST_STAMP);
  }

  /** A constant or an even sequence in last place is still the target, and passing over it would hide that. */
  private static boolean couldBeMeant(ColumnProfile last) {
    return last.unfit() == null || last.unfit() == Unfit.CONSTANT || last.unfit() == Unfit.MANY_CATEGORIES
        || (last.numbers() != null && !NameHint.ID.fits(last.name()) && !NameHint.SERIAL.fits(last.name()));
  }

  static Task usualTask(List<ColumnProfile> targets, int rows, boolean onlySeries) {
    if (targets.stream().anyMatch(target -> target.type() == ColumnType.CATEGORY)) {
      if (targets.stream().anyMatch(target -> target.numbers() != null && !looksLikeCodes(target, rows))) {
        throw ApiException.invalid("targets", "mixes categories and quantities. Make a problem for each kind.");
      }
      return Task.CLASSIFICATION;
    }
    if (onlySeries) {
      return Task.FORECAST;
    }
    return targets.stream().allMatch(target -> looksLikeCodes(target, rows)) ? Task.CLASSIFICATION : Task.REGRESSION;
  }

  private static boolean looksLikeCodes(ColumnProfile target, int rows) {
    if (target.numbers() == null || !target.numbers().whole() || target.numbers().unit() != null
        || target.distinct() == null) {
      return false;
    }
    int values = target.distinct();
    boolean repeat = values * 2 <= rows - target.missing();
    return values == 2 || (NameHint.CLASS.fits(target.name()) && repeat && values <= Unfit.CATEGORIES)
        || (values <= MOST_CODES && repeat && !NameHint.COUNT.fits(target.name()));
  }

  /** Completes a sentence that begins with the column's name; null if the target suits the task. */
  static @Nullable String fault(ColumnProfile target, Task task, int rows) {
    Integer values = target.distinct();
    if (values != null && values < 2) {
      return (values == 0 ? "has no values" : "is constant") + ", so there is nothing to learn";
    }
    if (target.type() == ColumnType.DATE || target.type() == ColumnType.TEXT) {
      return (target.type() == ColumnType.DATE ? Unfit.DATE : Unfit.TEXT).reason() + ", so it cannot be a target. If "
          + "it holds classes, upload the file with type=" + target.name() + ":category";
    }
    if (task != Task.CLASSIFICATION) {
      return target.type() == ColumnType.CATEGORY ? "holds categories, but this task needs numbers" : null;
    }
    if (values == null) {
      return "has more than " + Texts.count(Limits.LABELS, "different value") + ", too many for classes";
    }
    return target.type() == ColumnType.NUMBER && values > 20 && values * 2 > rows - target.missing()
        ? "has " + Texts.count(values, "different value") + ", which hardly repeat and so are no classes"
        : null;
  }
}
