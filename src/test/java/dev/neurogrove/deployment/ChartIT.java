package dev.neurogrove.deployment;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.faults.Node;
import dev.neurogrove.platform.database.EmbeddedDatabase;
import dev.neurogrove.support.Api;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ChartIT {

  private static final String FULL = "--values=src/test/resources/deployment/full-values.yaml";
  private static final String WRITE_KEY = "the-write-key-of-the-lab";

  private static Kubernetes cluster;

  @BeforeAll
  static void startCluster(@TempDir Path folder) throws Exception {
    cluster = new Kubernetes(folder);
    cluster.start();
    cluster.kubectl("label namespace default pod-security.kubernetes.io/enforce=restricted").succeeded();
    cluster.kubectl("create -f src/test/resources/deployment/operators.yaml").succeeded();
    cluster.kubectl("wait --for=condition=Established crd --all").succeeded();
  }

  @AfterAll
  static void stopCluster() {
    if (cluster != null) {
      cluster.close();
    }
  }

  @Test
  void lintsAndRefusesWrongValues() {
    cluster.helm("lint --strict helm").succeeded();
    cluster.helm("lint --strict helm " + FULL).succeeded();
    assertThat(cluster.helm("template typo helm --set=worker.replica=3").failed()).contains("replica");
    assertThat(cluster.helm("template open helm --set=ingress.enabled=true").failed()).contains("ingress.host");
    assertThat(validate(cluster.helm("template odd helm --set=api.affinity.colour=red").succeeded()).failed())
        .contains("colour");
  }

  @Test
  void theDefaultsInstallAndAnUpgradeKeepsTheSecrets() {
    install("trial", "", "deployment/trial-neurogrove-api", "deployment/trial-neurogrove-worker",
        "statefulset/trial-neurogrove-postgres");
    String secrets = "secret trial-neurogrove-keys trial-neurogrove-postgres";
    List<JsonNode> generated = cluster.get(secrets).findValues("data");
    assertThat(generated.stream().flatMap(JsonNode::valueStream)).hasSize(4).doesNotHaveDuplicates();

    cluster.helm("upgrade trial helm --set=worker.replicas=5,worker.resources.limits.memory=10Gi").succeeded();
    assertThat(cluster.get("deployment trial-neurogrove-api").findValuesAsString("value")).contains("3584MB");
    assertThat(cluster.get("deployment trial-neurogrove-worker").at("/spec/replicas").asInt()).isEqualTo(5);
    assertThat(cluster.get(secrets).findValues("data")).isEqualTo(generated);
  }

  @Test
  void theFullValuesStartAnApiAndAWorkerThatFinishAnExperiment(@TempDir Path folder) throws Exception {
    int port = Node.freePort();
    try (EmbeddedDatabase database = new EmbeddedDatabase(folder, port)) {
      cluster.kubectl("create secret generic lab-database --from-literal=url=%s --from-literal=username=%s"
          .formatted(database.getJdbcUrl(), database.getUsername()) + " --from-literal=password="
          + database.getPassword()).succeeded();
    }
    cluster.kubectl("create secret generic lab-keys --from-literal=monitoring=the-key-for-monitoring "
        + "--from-literal=write=" + WRITE_KEY).succeeded();
    install("lab", " " + FULL, "deployment/lab-neurogrove-api", "deployment/lab-neurogrove-worker");

    try (Node front = node("api"); Node worker = node("worker")) {
      // Both wait for the database, and so meet its empty schema at the same moment.
      await().atMost(Node.PATIENCE)
          .until(() -> front.log().contains("- Starting...") && worker.log().contains("- Starting..."));
      try (var _ = new EmbeddedDatabase(folder, port)) {
        assertProbes(front.ready(), "api", 200);
        assertProbes(worker.ready(), "worker", 200);
        JsonNode done = front.api.get("/experiments/" + submit(front.api) + "?wait=170", bearer(WRITE_KEY)).json();
        assertThat(done.get("state").asString()).isEqualTo("succeeded");
        await().untilAsserted(() -> assertThat(scrape(worker)).contains("ended_total{state=\"succeeded\"} 4.0"));
        assertThat(scrape(front)).contains("neurogrove_evaluations_total 0.0");

        worker.close();
        submit(front.api);
        await().atMost(Node.PATIENCE).until(() -> askAsKedaDoes(front).asInt() == 4);
      }
      assertProbes(front, "api", 503);
      await("an unknown queue, not an empty one").atMost(Node.PATIENCE)
          .until(() -> askAsKedaDoes(front).asString().equals("NaN"));
      assertThat(front.log() + worker.log()).doesNotContain(WRITE_KEY);
    }
  }

  /** The server only warns of a workload's security, so a pod is made from each, as its controller would. */
  private static void install(String release, String values, String... workloads) {
    cluster.helm("install " + release + " helm" + values).succeeded();
    validate(cluster.helm("get manifest " + release).succeeded()).succeeded();
    for (String workload : workloads) {
      cluster.kubectl("create --dry-run=server -f -", """
          {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod"}, "spec": %s}""".formatted(
          cluster.get(workload).at("/spec/template/spec").toString()
              // A StatefulSet adds the volume of its claim.
              .replace("\"volumes\":[", "\"volumes\":[{\"name\":\"data\",\"emptyDir\":{}},")))
          .succeeded();
    }
  }

  private static Kubernetes.Outcome validate(String manifest) {
    return cluster.kubectl("apply --dry-run=server --validate=strict -f -", manifest);
  }

  /** With the variables that a kubelet would set, except that the node listens on loopback and on a free port. */
  private static Node node(String role) throws IOException {
    Map<String, String> environment = new HashMap<>();
    for (JsonNode variable : container(role).get("env")) {
      String value = variable.has("value")
          ? variable.get("value").asString()
          : secret(variable.at("/valueFrom/secretKeyRef"));
      if (value != null) {
        environment.put(variable.get("name").asString(), value);
      }
    }
    assertThat(environment.put("SERVER_ADDRESS", "127.0.0.1")).isEqualTo("0.0.0.0");
    return new Node("chart-" + role, environment);
  }

  private static JsonNode container(String role) {
    return cluster.get("deployment lab-neurogrove-" + role).at("/spec/template/spec/containers/0");
  }

  private static String secret(JsonNode reference) {
    JsonNode entry = cluster.get("secret " + reference.get("name").asString()).get("data")
        .get(reference.get("key").asString());
    assertThat(entry != null || reference.path("optional").asBoolean()).as("%s", reference).isTrue();
    return entry == null ? null : new String(entry.binaryValue(), UTF_8);
  }

  private static void assertProbes(Node node, String role, int readiness) {
    JsonNode container = container(role);
    Map.of("startupProbe", 200, "livenessProbe", 200, "readinessProbe", readiness).forEach(
        (probe, status) -> node.api.root().get(container.at("/" + probe + "/httpGet/path").asString()).expect(status));
  }

  private static String submit(Api api) {
    api.post("/experiments", onIris(4, QUICK)).expect(401);
    return api.post("/experiments", onIris(4, QUICK), bearer(WRITE_KEY)).expect(202).json().get("id").asString();
  }

  private static String scrape(Node node) {
    JsonNode endpoint = cluster.get("podmonitor lab-neurogrove-metrics").at("/spec/podMetricsEndpoints/0");
    return node.api.root()
        .get(endpoint.get("path").asString(), bearer(secret(endpoint.at("/authorization/credentials")))).expect(200)
        .text();
  }

  private static JsonNode askAsKedaDoes(Node front) {
    JsonNode trigger = cluster.get("scaledobject lab-neurogrove-worker").at("/spec/triggers/0");
    String key = secret(cluster.get("triggerauthentication " + trigger.at("/authenticationRef/name").asString())
        .at("/spec/secretTargetRef/0"));
    return front.api.root().get(URI.create(trigger.at("/metadata/url").asString()).getPath(), bearer(key)).expect(200)
        .json().at("/" + trigger.at("/metadata/valueLocation").asString().replace('.', '/'));
  }

  private static String[] bearer(String key) {
    return new String[]{"Authorization", "Bearer " + key};
  }
}
