package dev.neurogrove.problems.coding;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.datasets.table.CellRule;
import dev.neurogrove.datasets.table.Dataset;
import dev.neurogrove.datasets.table.Reading;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "What a model remembers of its training file, to read further rows the same way.")
public record Source(
    @Schema(
        description = "All of the file's columns, in order. They name the columns of a file with no header.") List<String> columns,
    @Schema(description = "The upload's own markers of a missing cell, beside the usual ones.") List<String> missing,
    @Schema(
        description = "Whether the file wrote decimal commas. It settles a number such as 1,234.") boolean decimalComma,
    @Schema(
        description = "By column, the sign or unit that its numbers were written with.") Map<String, String> units,
    @Schema(description = "By column, how its cells are read. Absent in a model of format 1, whose rules follow from "
        + "the other fields.") @Nullable Map<String, CellRule> rules) {

  /** For rows that came from no file. */
  public Source(List<String> columns, List<String> missing, boolean decimalComma, Map<String, String> units) {
    this(columns, missing, decimalComma, units, null);
  }

  public static Source of(Dataset dataset) {
    Map<String, String> units = new LinkedHashMap<>();
    Map<String, CellRule> rules = new LinkedHashMap<>();
    for (int column = 0; column < dataset.columns().size(); column++) {
      String name = dataset.columns().get(column).name();
      CellRule rule = dataset.rule(column);
      rules.put(name, rule);
      if (rule.unit() != null) {
        units.put(name, rule.unit());
      }
    }
    return new Source(dataset.columnNames(), dataset.reading().missing(),
        dataset.reading().decimal().equals(Reading.COMMA), units, rules);
  }

  public CellRule rule(String column) {
    CellRule stored = rules == null ? null : rules.get(column);
    return stored != null ? stored : CellRule.ofFormat1(missing, decimalComma, units.get(column), null);
  }
}
