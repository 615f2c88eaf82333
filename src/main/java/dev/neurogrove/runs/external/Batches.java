package dev.neurogrove.runs.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The clients' side of ask and tell. Each statement serves one batch, so a node that stalls holds no lock. */
@Component
class Batches {
  /**
   * Takes networks that are due from the oldest batch that has any, and reads only their stretch of its JSON. It need
   * not wait for the disk: at worst a network is handed out twice.
   */
  private static final String TAKE =
      """
          with chosen as (
            select id, due from batch where experiment_id = :experimentId and not answered and now() >= any (due)
            order by position limit 1 for no key update
          ), taken as materialized (
            select id, places, places[1] as head, places[cardinality(places)] as tail from chosen, lateral (
              select array(select place from generate_subscripts(due, 1) place where due[place] <= now() limit :most)
              offset 0) free (places)
          )
          update batch set due = array(
            select case when at <= now() and place <= tail then now() + :seconds * interval '1 second' else at end
            from unnest(due) with ordinality item (at, place))
          from taken where batch.id = taken.id
          returning batch.id, run_id, problem, places, seeds, ends,
            substring(networks from coalesce(ends[head - 1], 0) + 1 for ends[tail] - coalesce(ends[head - 1], 0)) as networks,
            set_config('synchronous_commit', 'off', true)""";

  /** A network's first answer stands. */
  private static final String ANSWER =
      """
          with merged as (
            select id, changed.* from (
              select id, fitness, due from batch where id = :id and experiment_id = :experimentId and not answered
              for no key update
            ) locked, lateral (
              select array_agg(coalesce(known, told)) as fitness,
                array_agg(case when told is null then at else 'infinity' end) as due,
                count(told) filter (where known is null) as accepted
              from unnest(fitness, due, (:told::float8[])[1 : cardinality(fitness)]) item (known, at, told)
            ) changed
          )
          update batch set fitness = merged.fitness, due = merged.due from merged where batch.id = merged.id and accepted > 0
          returning run_id, accepted, answered""";

  private final JdbcClient jdbc;

  Batches(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** @param complete whether the batch now has all its answers */
  record Answered(UUID runId, int accepted, boolean complete) {}

  List<Evaluation> take(UUID experimentId, int most, double seconds) {
    return jdbc.sql(TAKE).param("experimentId", experimentId).param("most", most).param("seconds", seconds)
        .query((row, _) -> evaluations(row)).optional().orElse(List.of());
  }

  /**
   * Empty if none of the answers is new.
   *
   * @param told by place in the batch: null for no answer, and NaN for a failure
   */
  Optional<Answered> answer(UUID experimentId, UUID batch, @Nullable Double[] told) {
    return jdbc.sql(ANSWER).param("experimentId", experimentId).param("id", batch).param("told", told)
        .query((row, _) -> new Answered(row.getObject(1, UUID.class), row.getInt(2), row.getBoolean(3))).optional();
  }

  private static List<Evaluation> evaluations(ResultSet row) throws SQLException {
    UUID batch = row.getObject("id", UUID.class);
    UUID runId = row.getObject("run_id", UUID.class);
    String problem = row.getString("problem");
    byte[] networks = row.getBytes("networks");
    int[] places = Arrays.stream(integers(row, "places")).map(fromOne -> fromOne - 1).toArray();
    int[] seeds = integers(row, "seeds");
    int[] ends = integers(row, "ends");
    int offset = start(ends, places[0]);
    return Arrays.stream(places)
        .mapToObj(place -> new Evaluation(new EvaluationId(batch, place).toString(), runId, problem, seeds[place],
            new String(networks, start(ends, place) - offset, ends[place] - start(ends, place), UTF_8)))
        .toList();
  }

  private static int start(int[] ends, int place) {
    return place == 0 ? 0 : ends[place - 1];
  }

  private static int[] integers(ResultSet row, String column) throws SQLException {
    return Arrays.stream((Integer[]) row.getArray(column).getArray()).mapToInt(each -> each).toArray();
  }
}
