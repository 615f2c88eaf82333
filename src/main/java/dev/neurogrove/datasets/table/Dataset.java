package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "A stored table. It never changes.")
public record Dataset(
    @Schema(description = "A UUID; a built-in data set's id is its name.") String id,
    String name,
    boolean builtIn,
    @Schema(description = "What a built-in data set is, and whose it is.") @Nullable String description,
    Instant createdAt,
    int rows,
    @Schema(
        description = "SHA-256 of the names, types and values as read: the same however the table was saved.") String hash,
    File file,
    Reading reading,
    List<ColumnProfile> columns,
    @Nullable OwnProblem problem,
    @Schema(description = "Whatever was skipped, renamed or merged in reading the file.") List<String> warnings) {

  @Schema(name = "DatasetFile", description = "The file as it was uploaded, and as it is downloaded.")
  public record File(long bytes, String sha256) {}

  /** How a column's cells were read. */
  public CellRule rule(int column) {
    ColumnProfile profile = columns.get(column);
    if (profile.rule() != null) {
      return profile.rule();
    }
    CellRule.DateOrder order = reading.dateOrder() == null
        ? null
        : reading.dateOrder().equals(Reading.DAY_FIRST) ? CellRule.DateOrder.DAY_FIRST : CellRule.DateOrder.MONTH_FIRST;
    CellRule rule = CellRule.ofFormat1(reading.missing(), reading.decimal().equals(Reading.COMMA),
        profile.numbers() == null ? null : profile.numbers().unit(), order);
    return profile.counts() == null
        ? rule
        : rule.tellingApart(profile.counts().stream().map(ColumnProfile.Count::value).toList());
  }

  public List<String> columnNames() {
    return columns.stream().map(ColumnProfile::name).toList();
  }
}
