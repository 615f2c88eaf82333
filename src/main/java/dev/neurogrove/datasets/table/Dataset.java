package dev.neurogrove.datasets.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
    @Schema(description = "The parameters that the file was read with. Absent in a data set that version 0.1.0 "
        + "stored.") @Nullable Map<String, List<String>> options,
    Reading reading,
    List<ColumnProfile> columns,
    @Nullable OwnProblem problem,
    @Schema(description = "Whatever was skipped, renamed or merged in reading the file.") List<String> warnings) {

  @Schema(name = "DatasetFile", description = "The file as it was uploaded, and as it is downloaded.")
  public record File(long bytes, String sha256) {}

  /** Version 0.1.0 stored no options, so for its data sets these are the ones that the reading shows. */
  public Map<String, List<String>> givenOptions() {
    if (options != null) {
      return options;
    }
    Map<String, List<String>> shown = new HashMap<>(Map.of("missing", reading.missing()));
    if (reading.format().equals("text")) {
      shown.put("separator", List.of(String.valueOf(reading.separator())));
      shown.put("encoding", List.of(String.valueOf(reading.encoding())));
    }
    shown.put("header", List.of(Boolean.toString(reading.header())));
    shown.put("sheet", Stream.ofNullable(reading.sheet()).toList());
    shown.put("dateOrder", Stream.ofNullable(reading.dateOrder()).toList());
    return shown;
  }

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
