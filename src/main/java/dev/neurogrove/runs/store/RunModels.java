package dev.neurogrove.runs.store;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonRawValue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Lists the models that runs ended with, without reading the models themselves. */
@Repository
public class RunModels {

  /** A run's model. The number is the run's place in its experiment. */
  // @formatter:off
  @Schema(name = "ListedModel", description = "The model that a run ended with.")
  public record Listed(
      UUID id,
      UUID runId,
      UUID experimentId,
      String problem,
      String arm,
      int repetition,
      int hiddenNeurons,
      int connections,
      @Schema(description = "The plain measures of its test score.", types = "object") @JsonRawValue @Nullable String test,
      @Schema(description = "The models of the run's front, smallest first.") List<UUID> front,
      Instant createdAt,
      @JsonIgnore int number) {}
  // @formatter:on

  private final JdbcClient jdbc;

  RunModels(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** In the order of the runs, after the one of this number. */
  public List<Listed> of(UUID experimentId, int after, int limit) {
    return jdbc
        .sql(
            """
                select "modelId", id, problem, arm, repetition, "hiddenNeurons", connections,
                  (select json_object_agg(key, value) from json_each(test) where json_typeof(value) = 'number'),
                  array(select (entry ->> 'modelId')::uuid from json_array_elements(front) entry), finished_at, number
                from (select * from run where experiment_id = ? and number > ? and result is not null order by number limit ?) run,
                  json_to_record(result) result ("modelId" uuid, "hiddenNeurons" integer, connections integer, test json, front json)
                order by number""")
        .params(experimentId, after, limit)
        .query((row, _) -> new Listed(row.getObject(1, UUID.class), row.getObject(2, UUID.class), experimentId,
            row.getString(3), row.getString(4), row.getInt(5), row.getInt(6), row.getInt(7), row.getString(8),
            List.of((UUID[]) row.getArray(9).getArray()), row.getObject(10, OffsetDateTime.class).toInstant(),
            row.getInt(11)))
        .list();
  }
}
