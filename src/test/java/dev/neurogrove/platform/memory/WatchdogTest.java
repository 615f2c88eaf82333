package dev.neurogrove.platform.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedList;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case is a small Java process of its own. */
@Timeout(120)
class WatchdogTest {

  @ParameterizedTest
  @CsvSource({"leak, 3", "deadThread, 3", "lostClass, 3", "passingLack, 0", "fullOfCaches, 0"})
  void exitsOnlyWhenPastSaving(String trouble, int exitCode) throws Exception {
    Process process = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx32m",
        "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), Patient.class.getName(), trouble)
        .redirectErrorStream(true).start();
    String output = String.join("\n", process.inputReader().readAllLines());
    assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
    assertThat(output.contains("exits so that it can be restarted")).as(output).isEqualTo(exitCode != 0);
  }

  static final class Patient {

    @SuppressWarnings("JdkObsolete")
    private static final List<Object> KEPT = new LinkedList<>();

    private Patient() {}

    public static void main(String[] args) throws InterruptedException {
      Watchdog.start(Duration.ofMillis(300));
      Thread.sleep(50);
      switch (args[0]) {
        case "leak" -> {
          try {
            while (KEPT.add(new byte[10_000])) {
            }
          } catch (OutOfMemoryError _) {
            Thread.sleep(20_000);
          }
        }
        case "deadThread" -> Thread.ofPlatform().start(() -> KEPT.add(new byte[1 << 30])).join();
        case "lostClass" -> List.of(1, 2).forEach(_ -> attempt(() -> KEPT.add(Greedy.TABLE)));
        case "passingLack" -> attempt(() -> KEPT.add(new byte[1 << 30]));
        default -> {
          Runtime heap = Runtime.getRuntime();
          while (heap.totalMemory() - heap.freeMemory() < 0.91 * heap.maxMemory() && KEPT.size() < 10_000) {
            KEPT.add(new SoftReference<>(new byte[10_000]));
          }
        }
      }
      Thread.sleep(600);
    }

    private static void attempt(Runnable work) {
      try {
        work.run();
      } catch (OutOfMemoryError | LinkageError e) {
        Watchdog.lackedMemory(e);
      }
    }
  }

  private static final class Greedy {

    static final byte[] TABLE = new byte[1 << 30];
  }
}
