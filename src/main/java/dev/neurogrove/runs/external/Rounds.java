package dev.neurogrove.runs.external;

import static java.util.Objects.requireNonNull;

import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.engine.fitness.external.Answers;
import dev.neurogrove.engine.fitness.external.Round;
import dev.neurogrove.models.NeuronList;
import dev.neurogrove.problems.external.AnswerSource;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** A run's side of ask and tell: it stores a round's networks as batches, and reads their answers. */
@Component
public class Rounds implements AnswerSource {
  /** Every ask and tell rewrites its batch's row, which at this size fills one page. */
  static final int BATCH_SIZE = 256;
  static final int BATCH_BYTES = 1 << 20;

  /**
   * Also drops what the run can no longer need: batches that its checkpoint has passed, and those from before it had
   * to start over. It need not wait for the disk, since the run's next write does.
   */
  private static final String STORE =
      """
          with fenced as (
            select id, experiment_id, problem, generations from run
            where id = :runId and lease = :lease and finished_at is null for share
          ), dropped as (
            delete from batch using fenced where run_id = fenced.id
              and (engine_version <> :engineVersion or generation not between fenced.generations and :generation)
          ), stored as (
            insert into batch (run_id, experiment_id, problem, engine_version, generation, round, first, seeds, ends, networks,
              fitness, due)
            select id, experiment_id, problem, :engineVersion, :generation, :round, :first, :seeds, :ends, :networks,
              array_fill(null::float8, array[:size]), array_fill('-infinity'::timestamptz, array[:size])
            from fenced on conflict do nothing
          )
          select set_config('synchronous_commit', 'off', true), pg_notify('neurogrove', 'askable ' || experiment_id) from fenced""";

  private final JdbcClient jdbc;
  private final JsonMapper json;

  Rounds(JdbcClient jdbc, JsonMapper json) {
    this.jdbc = jdbc;
    this.json = json;
  }

  /** Hands a round to the clients, if the lease holds. Doing so again keeps the answers that it has. */
  public void open(UUID runId, @Nullable UUID lease, Round round) {
    for (int first = 0; first < round.networks().size();) {
      ByteArrayOutputStream networks = new ByteArrayOutputStream(1 << 16);
      int[] ends = new int[Math.min(BATCH_SIZE, round.networks().size() - first)];
      int size = 0;
      while (size < ends.length && networks.size() < BATCH_BYTES) {
        json.writeValue(networks, NeuronList.of(round.networks().get(first + size)));
        ends[size++] = networks.size();
      }
      jdbc.sql(STORE).param("runId", runId).param("lease", lease).param("engineVersion", Search.ENGINE_VERSION)
          .param("generation", round.generation()).param("round", round.number()).param("first", first)
          .param("size", size).param("seeds", Arrays.copyOfRange(round.seeds(), first, first + size))
          .param("ends", Arrays.copyOf(ends, size)).param("networks", networks.toByteArray()).query(_ -> {});
      first += size;
    }
  }

  /** Reads all of the run's answers at once: a later attempt gets those that come afterwards. */
  @Override
  public Answers of(UUID runId) {
    record Key(int generation, int round) {}
    Map<Key, List<Double>> told = new HashMap<>();
    jdbc.sql("""
        select generation, round, fitness from batch where run_id = ? and engine_version = ? and answered
        order by generation, round, first""").params(runId, Search.ENGINE_VERSION).query(row -> {
      told.computeIfAbsent(new Key(row.getInt(1), row.getInt(2)), _ -> new ArrayList<>())
          .addAll(List.of((Double[]) requireNonNull(row.getArray(3)).getArray()));
    });
    return round -> {
      List<Double> fitness = told.getOrDefault(new Key(round.generation(), round.number()), List.of());
      return fitness.size() == round.networks().size() ? fitness.stream().mapToDouble(each -> each).toArray() : null;
    };
  }
}
