package dev.neurogrove.runs.store;

import dev.neurogrove.engine.evolution.Generation;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Reads stored generations. */
@Repository
public class Generations {

  private final JdbcClient jdbc;

  Generations(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /**
   * Up to {@code limit} generations above {@code after}: the multiples of {@code every}, and the latest. Each is looked
   * up by itself, so the cost is the same however far apart they lie.
   */
  public List<Generation> read(RunView run, int after, int every, int limit) {
    int latest = run.generations() - 1;
    int[] wanted = LongStream
        .concat(LongStream.iterate(Math.ceilDiv(after + 1L, every) * every, n -> n < latest, n -> n + every),
            LongStream.of(latest).filter(n -> n > after))
        .limit(limit).mapToInt(Math::toIntExact).toArray();
    return jdbc.sql("""
        select n, train_error[i], validation_error[i], test_error[i], evaluations[i], best_cost[i], mean_cost[i],
          hidden_neurons[i], connections[i], layer_change[(i - 1) * layers + 1 : i * layers]
        from unnest(:wanted::int4[]) with ordinality wanted (n, place), lateral (
          select *, n - first_generation + 1 as i from generation_block where run_id = :run and last_generation >= n
          order by last_generation limit 1) block
        where i > 0 order by place""").param("run", run.id()).param("wanted", wanted).query((row, _) -> {
      Number[] change = GenerationBlocks.numbers(row, "layer_change");
      return new Generation(row.getInt(1), row.getDouble(2), row.getDouble(3), row.getDouble(4), row.getLong(5),
          row.getDouble(6), row.getDouble(7), row.getInt(8), row.getInt(9),
          GenerationBlocks.floats(change, 0, change.length));
    }).list();
  }

  /** The most layers whose change any generation of an experiment has. */
  public int mostLayers(UUID experimentId) {
    return jdbc.sql("""
        select coalesce(max(layers), 0) from generation_block join run on run.id = run_id where experiment_id = ?""")
        .param(experimentId).query(Integer.class).single();
  }

  /** All generations of each of these runs that has any. */
  Map<UUID, List<Generation>> of(List<UUID> runIds) {
    Map<UUID, List<Generation>> found = new HashMap<>();
    jdbc.sql("select * from generation_block where run_id = any (:ids) order by run_id, last_generation")
        .param("ids", runIds.toArray(UUID[]::new)).query((ResultSet row) -> {
          found.computeIfAbsent(row.getObject("run_id", UUID.class), _ -> new ArrayList<>())
              .addAll(GenerationBlocks.read(row));
        });
    return found;
  }
}
