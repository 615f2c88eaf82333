package dev.neurogrove.faults;

import static dev.neurogrove.support.Bodies.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Python;
import dev.neurogrove.support.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Kills clients of the Python package, and the service, in the midst of a search. */
class AskAndTellIT {
  private static final String SPEC = json("""
      {'problems': [{'external': {'inputs': 2, 'outputs': 1}}], 'seed': 1,
       'arms': [{'algorithm': 'sedeenn', 'populationSize': 10, 'generations': 12},
                {'algorithm': 'codeenn', 'populationSize': 5, 'generations': 12, 'hiddenLayers': [2]}]}""");
  /** Kills itself, or else the service, within the evaluation whose number it is given. */
  private static final String CLIENT = """
      import itertools, os, random, signal, sys
      from neurogrove import Client

      url, experiment, fatal, victim = sys.argv[1:]
      count = itertools.count(1)

      def fitness(network, seed):
          if next(count) == int(fatal):
              os.kill(int(victim) or os.getpid(), signal.SIGKILL)
          x, y = random.Random(seed).sample(range(-3, 4), 2)
          return -abs(network([x, y])[0] - x * y)

      Client(url).study(experiment).evaluate(fitness, timeout=0.5, progress=False)
      """;

  private final List<Process> clients = new ArrayList<>();
  @TempDir
  Path folder;

  @AfterEach
  void endClients() {
    clients.forEach(Process::destroyForcibly);
  }

  @Test
  void theSearchEndsAsACalmOneDoes() throws Exception {
    String python = Python.command(folder);
    Files.writeString(folder.resolve("client.py"), CLIENT);
    TestDatabase database = TestDatabase.create("ask_and_tell");
    try (Node node = new Node("ask-and-tell", Node.QUICK_START, "--spring.datasource.url=" + database.url(),
        "--spring.datasource.username=" + database.username(), "--spring.datasource.password=" + database.password(),
        "--neurogrove.worker.takeover=4s").ready()) {
      String troubled = node.api.submit(SPEC);
      assertThat(exitCode(client(python, node, troubled, 100, 0))).as("killed").isEqualTo(137);
      assertThat(exitCode(client(python, node, troubled, 60, 0))).as("killed").isEqualTo(137);
      Process survivor = client(python, node, troubled, 100, node.pid());
      assertThat(node.exitCode()).as("killed").isEqualTo(137);
      assertThat(database.jdbc().queryForObject("select count(*) from run where finished_at is null", Long.class))
          .isPositive();
      node.start();
      node.ready();
      Process latecomer = client(python, node, troubled, 0, 0);
      assertThat(List.of(exitCode(survivor), exitCode(latecomer))).containsOnly(0);

      String calm = node.api.submit(SPEC);
      assertThat(exitCode(client(python, node, calm, 0, 0))).isZero();
      assertThat(fingerprints(node, troubled)).hasSize(2).isEqualTo(fingerprints(node, calm));
    }
  }

  private Process client(String python, Node node, String experiment, int fatal, long victim) throws IOException {
    String command =
        "exec %s client.py %s %s %d %d".formatted(python, node.api.root().uri(""), experiment, fatal, victim);
    clients.add(new ProcessBuilder("sh", "-c", command).directory(folder.toFile()).redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.appendTo(Path.of("target", "nodes", "clients.log").toFile())).start());
    return clients.getLast();
  }

  private static int exitCode(Process client) throws InterruptedException {
    assertThat(client.waitFor(Node.PATIENCE)).as("the end of a client").isTrue();
    return client.exitValue();
  }

  private static List<JsonNode> fingerprints(Node node, String experiment) {
    return node.api.runs(experiment).stream().map(run -> run.required("result").required("fingerprint")).toList();
  }
}
