package dev.neurogrove.runs.store;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.fitness.Measures;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;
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
    // Each is read as a block of one generation.
    return jdbc.sql("""
        select n as first_generation, evaluations[i : i], hidden_neurons[i : i], connections[i : i], names, forms,
          measurements[(i - 1) * length(forms) + 1 : i * length(forms)]
        from unnest(:wanted::int4[]) with ordinality wanted (n, place), lateral (
          select *, n - first_generation + 1 as i from generation_block where run_id = :run and last_generation >= n
          order by last_generation limit 1) block
        where i > 0 order by place""").param("run", run.id()).param("wanted", wanted)
        .query((row, _) -> GenerationBlocks.read(row).getFirst()).list();
  }

  /** The measures that any generation of an experiment has, each at its widest, in the order of {@link Measures}. */
  public List<MeasureColumns.Entry> measures(UUID experimentId) {
    Map<String, MeasureColumns.Entry> widest = new TreeMap<>(
        Comparator.comparingInt(Measures::place).thenComparing(Comparator.naturalOrder()));
    Stream.of(Measures.EVALUATIONS, Measures.HIDDEN_NEURONS, Measures.CONNECTIONS)
        .forEach(count -> widest.put(count.name(), new MeasureColumns.Entry(count.name(), count.form(), 1)));
    jdbc.sql("select distinct names, forms from generation_block join run on run.id = run_id where experiment_id = ?")
        .param(experimentId).query((ResultSet row) -> GenerationBlocks.columns(row).entries().forEach(
            entry -> widest.merge(entry.name(), entry, (a, b) -> a.width() >= b.width() ? a : b)));
    return List.copyOf(widest.values());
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
