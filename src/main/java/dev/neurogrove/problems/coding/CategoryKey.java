package dev.neurogrove.problems.coding;

import dev.neurogrove.datasets.table.Texts;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** What all spellings of a category share. Spreadsheets write the code 01 as 1, and pandas writes it as 1.0. */
public final class CategoryKey {

  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,30}(\\.\\d{1,30})?");

  private CategoryKey() {}

  public static String of(String cleaned) {
    return isNumber(cleaned) ? new BigDecimal(cleaned).stripTrailingZeros().toPlainString() : Texts.fold(cleaned);
  }

  public static boolean isNumber(String cleaned) {
    return NUMBER.matcher(cleaned).matches();
  }
}
