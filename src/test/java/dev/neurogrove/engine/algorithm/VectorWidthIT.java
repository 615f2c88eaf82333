package dev.neurogrove.engine.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.environments.Environments;
import dev.neurogrove.engine.parallel.Workers;
import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every algorithm gives the same fingerprints in other JVMs: at another vector width, and before and after JIT. */
class VectorWidthIT {

  private static final int WARM_UP_ROUNDS = 15;

  /** Prints the fingerprints of a cold JVM, and then of a warm one. */
  public static void main(String[] arguments) {
    System.out.println(fingerprints());
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      fingerprints();
    }
    System.out.println(fingerprints());
  }

  /** The flag is an upper limit, so 64 bytes stands for the widest vectors that this processor has. */
  @ParameterizedTest
  @ValueSource(ints = {16, 64})
  void anotherJvmGivesTheSameFingerprints(int vectorBytes) throws Exception {
    Process jvm = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "--add-modules=jdk.incubator.vector", "-XX:MaxVectorSize=" + vectorBytes, "-Xmx256m", "-cp",
        System.getProperty("java.class.path"), VectorWidthIT.class.getName()).redirectErrorStream(true).start();
    try (BufferedReader output = jvm.inputReader()) {
      String here = fingerprints().toString();
      assertThat(output.lines().toList()).endsWith(here, here);
    } finally {
      jvm.destroy();
    }
  }

  private static List<String> fingerprints() {
    List<String> fingerprints = new ArrayList<>();
    Stream.of(Samples.CLASSES, Samples.SEVERAL_NUMBERS).map(Samples::data).forEach(data -> ContractArms.all()
        .forEach(arm -> fingerprints.add(arm.name() + " " + Searches.run(arm, data, 11).fingerprint())));
    Environments.ALL.forEach(task -> ControlContractTest.arms().forEach(arm -> fingerprints
        .add(Searches.finish(ControlContractTest.search(arm.getPayload(), task, 11, Workers.CALLER), null)
            .fingerprint())));
    return fingerprints;
  }
}
