package dev.neurogrove.runs.store;

import dev.neurogrove.engine.evolution.Generation;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
   * Up to {@code limit} generations above {@code after}: the multiples of {@code every}, and the latest.
   * Blocks that hold none of them are not read.
   */
  public List<Generation> read(RunView run, int after, int every, int limit) {
    int latest = run.generations() - 1;
    long upTo = Math.min(latest, after + (long) every * limit);
    List<Generation> found = new ArrayList<>();
    jdbc.sql("""
        select * from generation_block
        where run_id = :run and last_generation > :after and last_generation < :beyond and first_generation <= :upTo
          and (last_generation - last_generation % :every >= first_generation or last_generation >= :latest)
        order by last_generation""").param("run", run.id()).param("after", after).param("upTo", upTo)
        .param("beyond", upTo + GenerationBlocks.MAX_SIZE).param("every", every).param("latest", latest)
        .query((ResultSet row) -> {
          found.addAll(GenerationBlocks.read(row,
              number -> number > after && number <= upTo && (number % every == 0 || number == latest)));
        });
    return found.subList(0, Math.min(limit, found.size()));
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
              .addAll(GenerationBlocks.read(row, _ -> true));
        });
    return found;
  }
}
