package dev.neurogrove.datasets.reading.format;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes parameters into messages in the one form that pages can turn into buttons: name=value. */
public final class Advice {

  private Advice() {}

  public static String set(String parameter, Object value) {
    String text = value.toString();
    boolean bare = text.matches("[^\\s\"]*[^\\s\".,;:]");
    return parameter + "=" + (bare ? text : '"' + text + '"');
  }

  /** A parameter that can be repeated. The values that it already has are named too, since they must be sent again. */
  public static String add(String parameter, List<String> given, List<String> more) {
    return Stream.concat(given.stream(), more.stream()).distinct().map(value -> set(parameter, value))
        .collect(Collectors.joining(" and "));
  }

  public static String type(String column, String type) {
    return set("type", column + ":" + type);
  }
}
