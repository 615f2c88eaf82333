package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "How a column's cells are read, in its upload and in every prediction.")
public record CellRule(
    @Schema(description = "Markers of a missing cell, beside the usual ones.") @Nullable List<String> missing,
    @Schema(
        description = "Usual markers that are values here: NA as a category, or a dash as 0.") @Nullable List<String> notMissing,
    @Schema(description = "It settles a number such as 1,234.") @Nullable DecimalMark decimal,
    @Schema(description = "The sign or word that is taken off the numbers.") @Nullable String unit,
    @Schema(description = "Whether 1.2K, 3M and 4B are thousands, millions and billions.") @Nullable Boolean magnitudes,
    @Schema(description = "Present where times such as 2:31:25 are read as seconds. It settles one such as "
        + "2:31.") @Nullable ClockForm clock,
    @Schema(description = "It settles a date such as 01/02/2024.") @Nullable DateOrder dateOrder,
    @Schema(description = "The earliest year that two digits stand for.") @Nullable Integer firstYear,
    @Schema(description = "Whether categories that differ in letter case stay apart.") @Nullable Boolean keepCase,
    @Schema(description = "Whether categories that are the same number, as 1.1 and 1.10 are, stay "
        + "apart.") @Nullable Boolean keepDigits,
    @Schema(description = "Whether a workbook's percentages and times count as it stores them, 50% as 0.5, as they "
        + "did in version 0.1.0.") @Nullable Boolean storedNumbers) {

  private static final int FIRST_YEAR_OF_FORMAT_1 = 1969;
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,30}(\\.\\d{1,30})?");

  public enum DecimalMark {
    @JsonProperty("point")
    POINT,
    @JsonProperty("comma")
    COMMA
  }

  public enum DateOrder {
    @JsonProperty("dayFirst")
    DAY_FIRST,
    @JsonProperty("monthFirst")
    MONTH_FIRST,
    @JsonProperty("yearFirst")
    YEAR_FIRST
  }

  public enum ClockForm {
    @JsonProperty("h:mm")
    HOURS,
    @JsonProperty("m:ss")
    MINUTES
  }

  public static CellRule numbers(List<String> missing, List<String> notMissing, DecimalMark decimal, String unit,
      boolean magnitudes) {
    return new CellRule(ifAny(missing), ifAny(notMissing), decimal, unit.isEmpty() ? null : unit, ifSet(magnitudes),
        null, null,
        null, null, null, null);
  }

  public static CellRule clockTimes(List<String> missing, ClockForm clock) {
    return new CellRule(ifAny(missing), null, null, "s", null, clock, null, null, null, null, null);
  }

  public static CellRule dates(List<String> missing, @Nullable DateOrder order, @Nullable Integer firstYear) {
    return new CellRule(ifAny(missing), null, null, null, null, null, order, firstYear, null, null, null);
  }

  public static CellRule words(List<String> missing, List<String> notMissing, boolean keepCase) {
    return new CellRule(ifAny(missing), ifAny(notMissing), null, null, null, null, null, null, ifSet(keepCase), null,
        null);
  }

  /** The rule of a data set or model in format 1, which stored these few facts for the whole file. */
  public static CellRule ofFormat1(List<String> missing, boolean decimalComma, @Nullable String unit,
      @Nullable DateOrder order) {
    return new CellRule(ifAny(missing), null, decimalComma ? DecimalMark.COMMA : DecimalMark.POINT, unit, null, null,
        order, FIRST_YEAR_OF_FORMAT_1, null, null, true);
  }

  /** This rule, made strict enough that no cell of one of a column's categories passes for another. */
  public CellRule tellingApart(List<String> categories) {
    Map<Boolean, Boolean> twins = categories.stream().collect(Collectors.partitioningBy(CellRule::isNumber,
        Collectors.collectingAndThen(Collectors.toList(),
            some -> some.stream().map(this::key).distinct().count() < some.size())));
    return new CellRule(missing, notMissing, decimal, unit, magnitudes, clock, dateOrder, firstYear,
        ifSet(keepsCase() || twins.getOrDefault(false, false)), ifSet(keepsDigits() || twins.getOrDefault(true, false)),
        storedNumbers);
  }

  /** This rule, with an order of dates where it has none. */
  public CellRule orDateOrder(@Nullable DateOrder order) {
    return new CellRule(missing, notMissing, decimal, unit, magnitudes, clock, dateOrder != null ? dateOrder : order,
        firstYear, keepCase, keepDigits, storedNumbers);
  }

  /** What all spellings of a category share. Spreadsheets write the code 01 as 1, and pandas writes it as 1.0. */
  public String key(String cleaned) {
    if (isNumber(cleaned)) {
      return keepsDigits() ? cleaned : new BigDecimal(cleaned).stripTrailingZeros().toPlainString();
    }
    return keepsCase() ? cleaned : Texts.fold(cleaned);
  }

  /** Whether a category is one whose {@link #key} is its value as a number. */
  public static boolean isNumber(String cleaned) {
    return NUMBER.matcher(cleaned).matches();
  }

  public boolean keepsCase() {
    return Boolean.TRUE.equals(keepCase);
  }

  public boolean keepsDigits() {
    return Boolean.TRUE.equals(keepDigits);
  }

  private static @Nullable List<String> ifAny(List<String> texts) {
    return texts.isEmpty() ? null : texts;
  }

  private static @Nullable Boolean ifSet(boolean flag) {
    return flag ? Boolean.TRUE : null;
  }
}
