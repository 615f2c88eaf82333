package dev.neurogrove.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.neurogrove.faults.Node;
import dev.neurogrove.support.Tools;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A real API server and its etcd, on loopback. It has no controllers or kubelets, so no pod ever runs. */
final class Kubernetes implements AutoCloseable {

  private final Path folder;
  private final List<Process> servers = new ArrayList<>();

  Kubernetes(Path folder) {
    Stream.of("etcd", "kube-apiserver", "kubectl", "helm").forEach(Tools::require);
    this.folder = folder;
  }

  record Outcome(int exitCode, String output) {

    String succeeded() {
      assertThat(exitCode).as(output).isZero();
      return output;
    }

    String failed() {
      assertThat(exitCode).as(output).isNotZero();
      return output;
    }
  }

  void start() throws IOException, GeneralSecurityException {
    String token = UUID.randomUUID().toString();
    int port = Node.freePort();
    Path tokens = Files.writeString(folder.resolve("tokens.csv"), token + ",admin,admin,system:masters\n");
    Path signingKey = Files.writeString(folder.resolve("signing.pem"), newPrivateKey());
    Files.writeString(folder.resolve("kubeconfig"), """
        {"apiVersion": "v1", "kind": "Config", "current-context": "test",
         "clusters": [{"name": "test", "cluster":
           {"server": "https://127.0.0.1:%d", "certificate-authority": "apiserver.crt"}}],
         "users": [{"name": "test", "user": {"token": "%s"}}],
         "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}]}""".formatted(port, token));
    String etcd = "http://127.0.0.1:" + Node.freePort();
    serve("etcd", "--data-dir=" + folder.resolve("etcd"), "--listen-client-urls=" + etcd,
        "--advertise-client-urls=" + etcd, "--listen-peer-urls=http://127.0.0.1:" + Node.freePort());
    serve("kube-apiserver", "--etcd-servers=" + etcd, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
        "--secure-port=" + port, "--cert-dir=" + folder, "--token-auth-file=" + tokens, "--authorization-mode=RBAC",
        "--service-account-key-file=" + signingKey, "--service-account-signing-key-file=" + signingKey,
        "--service-account-issuer=test", "--service-cluster-ip-range=10.0.0.0/24", "--endpoint-reconciler-type=none",
        "--disable-admission-plugins=ServiceAccount");
    await("the API server").atMost(Node.PATIENCE).pollInterval(Duration.ofMillis(500))
        .failFast(() -> !servers.stream().allMatch(Process::isAlive))
        .until(() -> kubectl("get --raw /readyz").exitCode() == 0);
  }

  /** The words of a command are separated by spaces. */
  Outcome helm(String words) {
    return run("helm", words, "");
  }

  Outcome kubectl(String words) {
    return kubectl(words, "");
  }

  Outcome kubectl(String words, String input) {
    return run("kubectl", "--cache-dir=target/kubectl " + words, input);
  }

  JsonNode get(String what) {
    return JsonMapper.shared().readTree(kubectl("get --output=json " + what).succeeded());
  }

  private Outcome run(String tool, String words, String input) {
    List<String> command = new ArrayList<>(List.of(tool, "--kubeconfig=" + folder.resolve("kubeconfig")));
    command.addAll(List.of(words.split(" ")));
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      try (OutputStream stream = process.getOutputStream()) {
        stream.write(input.getBytes(UTF_8));
      }
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Outcome(process.onExit().join().exitValue(), output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void serve(String... command) throws IOException {
    Path log = Files.createDirectories(Path.of("target", "nodes")).resolve(command[0] + ".log");
    servers.add(new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start());
  }

  private static String newPrivateKey() throws GeneralSecurityException {
    byte[] key = KeyPairGenerator.getInstance("RSA").generateKeyPair().getPrivate().getEncoded();
    return "-----BEGIN PRIVATE KEY-----\n" + Base64.getMimeEncoder().encodeToString(key)
        + "\n-----END PRIVATE KEY-----\n";
  }

  @Override
  public void close() {
    servers.forEach(server -> server.destroyForcibly().onExit().join());
  }
}
