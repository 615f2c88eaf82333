package dev.neurogrove.models.export.onnx;

import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.Texts;
import java.text.Normalizer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** RE2 patterns for the cells that count as a category. ONNX has no operator that could clean or fold a text first. */
final class CategoryPatterns {

  private static final String SPACES = "[\\p{Z}\\p{Cc}]+";
  private static final String MARGIN = "[\\p{Z}\\p{Cc}\\p{Cf}]*";
  private static final int TO_FULL_WIDTH = 'Ａ' - 'A';

  private CategoryPatterns() {}

  /** The cells that {@link Texts#clean} makes equal to the category. */
  static String exact(String category) {
    return MARGIN + spell(category, CategoryPatterns::exact) + MARGIN;
  }

  /** The cells that have the category's {@link CellRule#key}. */
  static String loose(String category, CellRule rule) {
    if (CellRule.isNumber(category)) {
      return rule.keepsDigits() ? exact(category) : MARGIN + number(rule.key(category)) + MARGIN;
    }
    if (rule.keepsCase()) {
      return exact(category);
    }
    String folded = Texts.fold(category);
    String fullStop = Texts.fold(folded + ".").equals(folded) ? "\\.?" : "";
    // Folding turns m² into m2, which no pattern can undo.
    String own = folded.equalsIgnoreCase(category) ? "" : "|" + spell(category, CategoryPatterns::loose);
    return "(?i)" + MARGIN + "(?:" + spell(folded, CategoryPatterns::loose) + fullStop + own + ")" + MARGIN;
  }

  private static String number(String key) {
    String sign = key.equals("0") ? "[-+]?" : key.startsWith("-") ? "-" : "\\+?";
    return sign + "0*" + key.replace("-", "").replace(".", "\\.") + (key.contains(".") ? "0*" : "(?:\\.0+)?");
  }

  private static String spell(String text, IntFunction<String> character) {
    return text.codePoints().mapToObj(character).collect(Collectors.joining());
  }

  private static String exact(int point) {
    String composed = Character.toString(point);
    String apart = Normalizer.normalize(composed, Normalizer.Form.NFD);
    if (!apart.equals(composed)) {
      return either(composed, apart);
    }
    return point == ' ' ? SPACES : composed.replaceAll("\\p{Punct}", "\\\\$0");
  }

  private static String loose(int point) {
    if (point == ' ') {
      return either(SPACES, "_");
    }
    return point <= '~' ? either(exact(point), Character.toString(point + TO_FULL_WIDTH)) : exact(point);
  }

  private static String either(String one, String other) {
    return "(?:" + one + "|" + other + ")";
  }
}
