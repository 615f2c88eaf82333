package dev.neurogrove.faults;

import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.engine.algorithm.Algorithms;
import dev.neurogrove.faults.Cluster.Fault;
import dev.neurogrove.support.Api;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Kills, stalls and stops real workers, and restarts their database, while they run every algorithm. By default each
 * kind of fault strikes once; {@code -Dfaults=50} is the long form, and {@code -Dfaults.seed} varies it.
 */
class FaultIT {

  /** Settings under which a run outlasts the calm run's seconds. An algorithm with none here runs at its defaults. */
  private static final Map<String, String> LONG_ENOUGH = Map.of("sedeenn", "'generations': 100000, ",
      "codeenn", "'generations': 100000, ", "netgen", "'generations': 100000, 'populationSize': 20, ",
      "mlp", "'hiddenLayers': [30, 30], 'epochs': 1000000, 'epochsPerGeneration': 20, ");

  private final Random random = new Random(Long.getLong("faults.seed", 1));
  private final List<String> experiments = new ArrayList<>();

  @Test
  void everyRunEndsAsACalmOneDoes(@TempDir Path folder) throws Exception {
    List<Fault> faults = new ArrayList<>(IntStream.range(0, Integer.getInteger("faults", Fault.values().length))
        .mapToObj(index -> Fault.values()[index % Fault.values().length]).toList());
    Collections.shuffle(faults, random);
    try (Cluster cluster = new Cluster(folder)) {
      Api api = cluster.front.ready().api;
      cluster.workers.forEach(Node::ready);
      List<JsonNode> calm = calmRuns(api);
      assertThat(calm).allMatch(run -> run.get("attempts").asInt() == 1);
      String spec = onIris(1, calm.stream()
          .map(run -> arm(run.get("arm").asString(), "'evaluations': " + run.at("/result/evaluations")))
          .toArray(String[]::new));

      for (Fault fault : faults) {
        Node victim = cluster.workers.get(random.nextInt(2)).ready();
        await("a run in its midst").atMost(Node.PATIENCE).until(() -> {
          keepBusy(cluster, spec);
          Thread.sleep(random.nextInt(700));
          return cluster.checkpointsHeldBy(victim) > 0 && !nearlyGivenUp(cluster);
        });
        assertThat(cluster.runsHeldBy(cluster.workers.getFirst())).as("runs on one thread").isLessThanOrEqualTo(1);
        assertThat(cluster.runsHeldBy(cluster.front)).isZero();
        cluster.inflict(fault, victim);
      }

      for (String id : experiments) {
        api.await(id);
        assertThat(api.runs(id)).zipSatisfy(calm, (run, calmRun) -> {
          assertThat(run.get("state").asString()).as("%s", run).isEqualTo("succeeded");
          assertThat(run.has("notice")).isFalse();
          assertThat(run.at("/result/fingerprint")).isEqualTo(calmRun.at("/result/fingerprint"));
          assertThat(stored(cluster, run)).isEqualTo(stored(cluster, calmRun));
        });
      }
      Map<String, Object> totals = cluster.jdbc.queryForMap("""
          select count(*) as runs, sum(attempts) as attempts, sum(generations) as generations,
            (select count(*) from scheduled_tasks) + (select count(*) from checkpoint) as left_over from run""");
      System.out.println(faults.size() + " faults: " + totals);
      assertThat(totals).containsEntry("left_over", 0L);
      assertThat((Long) totals.get("attempts")).isGreaterThan((Long) totals.get("runs"));
      assertThat(folder.resolve("api")).as("an embedded database beside the named one").doesNotExist();
    }
  }

  /**
   * A run stopped by the clock shows how many evaluations fill that time here, and is the calm run for that many. On a
   * cold or busy machine it takes several tries until all have enough generations to be resumed in their midst.
   */
  private static List<JsonNode> calmRuns(Api api) {
    for (int seconds = 1;; seconds++) {
      String stop = "'seconds': " + seconds;
      List<JsonNode> runs = api
          .run(onIris(1, Algorithms.byName().keySet().stream().map(name -> arm(name, stop)).toArray(String[]::new)));
      if (runs.stream().allMatch(run -> run.get("generations").asInt() > 5
          || run.at("/result/stopReason").asString().equals("completed"))) {
        return runs;
      }
    }
  }

  /** Five lost attempts with no checkpoint between them rightly fail a run, so the faults leave it time for one. */
  private static boolean nearlyGivenUp(Cluster cluster) {
    return cluster.jdbc.queryForObject("select exists (select from run where lost_attempts >= 3)", Boolean.class);
  }

  private void keepBusy(Cluster cluster, String spec) {
    if (cluster.jdbc.queryForObject("select count(*) from run where state = 'queued'", Integer.class) == 0) {
      experiments.add(cluster.front.api.submit(spec));
    }
  }

  private static String arm(String algorithm, String stop) {
    return "{'algorithm': '%s', %s'stop': {%s}}".formatted(algorithm, LONG_ENOUGH.getOrDefault(algorithm, ""), stop);
  }

  /** A hash of every stored generation, a repeated or missing one included, and the number of models. */
  private static Map<String, Object> stored(Cluster cluster, JsonNode run) {
    String id = run.get("id").asString();
    return cluster.jdbc.queryForMap("""
        select count(*) as generations, count(distinct generation) as distinct_generations,
          md5(string_agg((to_jsonb(g) - 'run_id')::text, '' order by generation)) as hash,
          (select count(*) from model where run_id = ?::uuid) as models
        from generation g where run_id = ?::uuid""", id, id);
  }
}
