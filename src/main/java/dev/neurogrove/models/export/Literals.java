package dev.neurogrove.models.export;

import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Users' text as string literals. What cannot be seen is escaped, so none holds a line break or reorders a line. */
public final class Literals {
  private Literals() {}

  /** It is safe in a comment too: it has no trigraph, and nothing that opens or closes one. */
  public static String c(String text) {
    return quoted(text, Literals::octal).replace("??", "?\\?").replace("??", "?\\?").replace("*/", "*\\057")
        .replace("/*", "/\\052");
  }

  public static String python(String text) {
    return quoted(text, point -> (point > 0xffff ? "\\U%08x" : "\\u%04x").formatted(point));
  }

  public static boolean isInvisible(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
        true;
      default -> false;
    };
  }

  private static String quoted(String text, IntFunction<String> escape) {
    return text.codePoints()
        .mapToObj(point -> isInvisible(point)
            ? escape.apply(point)
            : (point == '"' || point == '\\' ? "\\" : "") + Character.toString(point))
        .collect(Collectors.joining("", "\"", "\""));
  }

  private static String octal(int point) {
    StringBuilder escaped = new StringBuilder();
    for (byte part : Character.toString(point).getBytes(StandardCharsets.UTF_8)) {
      escaped.append("\\%03o".formatted(part & 0xff));
    }
    return escaped.toString();
  }
}
