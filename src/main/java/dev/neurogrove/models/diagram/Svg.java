package dev.neurogrove.models.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.springframework.web.util.HtmlUtils;

/**
 * Writes SVG with presentation attributes alone, since a strict content security policy blocks every style and script.
 * Attributes are given as name, value, name, value.
 */
final class Svg {

  private static final Pattern NOT_IN_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private final StringBuilder out = new StringBuilder();

  /** An element that holds whatever the given code draws. */
  void element(String name, Runnable content, Object... attributes) {
    start(name, attributes).append('>');
    content.run();
    out.append("</").append(name).append('>');
  }

  void shape(String name, Object... attributes) {
    start(name, attributes).append("/>");
  }

  /** What a browser shows while the pointer is on the enclosing element. */
  void title(String text) {
    element("title", () -> out.append(escape(text)));
  }

  void span(String text, Object... attributes) {
    element("tspan", () -> out.append(escape(text)), attributes);
  }

  void text(String text, Object... attributes) {
    element("text", () -> out.append(escape(text)), attributes);
  }

  byte[] bytes() {
    return out.toString().getBytes(UTF_8);
  }

  /** Path data or a transform, from words and numbers. */
  static String words(Object... parts) {
    StringBuilder words = new StringBuilder();
    for (Object part : parts) {
      words.append(words.isEmpty() ? "" : " ").append(word(part));
    }
    return words.toString();
  }

  /** A generous guess, since only the viewer knows the font. */
  static double width(String text, double fontSize) {
    return fontSize * text.codePoints().mapToDouble(Svg::ems).sum();
  }

  private static double ems(int character) {
    if (character >= 0x2e80 || "mwMW@%…".indexOf(character) >= 0) {
      return 1;
    }
    return "fijlrt .,:;'()".indexOf(character) >= 0 ? 0.36 : Character.isUpperCase(character) ? 0.76 : 0.6;
  }

  private StringBuilder start(String name, Object... attributes) {
    out.append('<').append(name);
    for (int i = 0; i < attributes.length; i += 2) {
      out.append(' ').append(attributes[i]).append("=\"").append(escape(word(attributes[i + 1]))).append('"');
    }
    return out;
  }

  private static String word(Object part) {
    return part instanceof Double number
        ? BigDecimal.valueOf(Math.round(number * 100), 2).stripTrailingZeros().toPlainString()
        : part.toString();
  }

  private static String escape(String text) {
    return HtmlUtils.htmlEscape(NOT_IN_XML.matcher(text).replaceAll(" "), UTF_8.name());
  }
}
