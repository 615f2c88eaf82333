package dev.neurogrove.experiments;

import dev.neurogrove.platform.web.FieldError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names of an experiment and its parts. */
final class Names {

  private static final int LISTED = 3;
  /** Leaves a made-up name room for its number. */
  private static final int MAX_STEM_LENGTH = 90;

  private static final Pattern SWEPT = Pattern.compile(" ([a-zA-Z.]+)=");

  private Names() {}

  /** Objects to each given name that an earlier item has, or that cannot be shown. */
  static <T> List<FieldError> objections(String list, List<T> items, Function<T, @Nullable String> given) {
    List<FieldError> errors = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int index = 0; index < items.size(); index++) {
      String name = given.apply(items.get(index));
      String field = list + "[" + index + "].name";
      errors.addAll(objections(field, name));
      if (name != null && !taken.add(name)) {
        errors.add(new FieldError(field, "is already the name of another of the " + list));
      }
    }
    return errors;
  }

  static List<FieldError> objections(String field, @Nullable String name) {
    boolean unprintable = name != null && name.codePoints()
        .anyMatch(point -> Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE);
    return unprintable ? List.of(new FieldError(field, "must not hold control characters")) : List.of();
  }

  /** Keeps the given names, and makes the others up from their stems: sedeenn, sedeenn-2 and so on. */
  static <T> List<String> unique(List<T> items, Function<T, @Nullable String> given, List<String> stems) {
    Set<@Nullable String> taken = new HashSet<>();
    items.forEach(item -> taken.add(given.apply(item)));
    List<String> names = new ArrayList<>();
    for (int index = 0; index < items.size(); index++) {
      String name = given.apply(items.get(index));
      names.add(name == null ? unused(stems.get(index), taken::add) : name);
    }
    return names;
  }

  /** The stem, or the stem with a number: the first that can be taken. */
  static String unused(String stem, Predicate<String> take) {
    String shortened = cut(stem, MAX_STEM_LENGTH);
    String name = shortened;
    for (int number = 2; !take.test(name); number++) {
      name = shortened + "-" + number;
    }
    return name;
  }

  static String ofExperiment(List<String> arms, List<String> problems) {
    return cut(
        listed(arms.stream().map(Names::ofSweep).distinct().toList(), "arms") + " on " + listed(problems, "problems"),
        ExperimentSpec.MAX_NAME_LENGTH);
  }

  /** The arms of one grid go by one name: "mlp epochs=10" is part of "mlp over epochs". */
  private static String ofSweep(String arm) {
    List<MatchResult> settings = SWEPT.matcher(arm).results().toList();
    return settings.isEmpty()
        ? arm
        : settings.stream().map(setting -> setting.group(1))
            .collect(Collectors.joining(" and ", arm.substring(0, settings.getFirst().start()) + " over ", ""));
  }

  private static String listed(List<String> names, String kind) {
    return names.size() > LISTED ? names.size() + " " + kind : String.join(", ", names);
  }

  /** Between words where it can, since the start of "epochs=1000" would name another value. */
  private static String cut(String name, int length) {
    if (name.length() <= length) {
      return name;
    }
    int space = name.lastIndexOf(' ', length - 1);
    int end = space > length / 2 ? space : length - 1;
    return name.substring(0, Character.isLowSurrogate(name.charAt(end)) ? end - 1 : end) + "…";
  }
}
