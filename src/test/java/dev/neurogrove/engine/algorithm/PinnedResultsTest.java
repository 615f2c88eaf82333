package dev.neurogrove.engine.algorithm;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.support.Bodies;
import dev.neurogrove.support.ServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Results change only with the engine version. It goes through the service, since splits and coding count too. */
class PinnedResultsTest extends ServiceTest {

  private static final Path PINNED = Path.of("src", "test", "resources", "fingerprints.txt");
  private static final String UPDATE = "mvn test -Dtest=PinnedResultsTest -Dfingerprints.update=true";

  @Test
  void everyAlgorithmGivesTheFingerprintsOfThisEngineVersion() throws IOException {
    List<String> fingerprints = fingerprints();
    if (Boolean.getBoolean("fingerprints.update")) {
      Files.write(PINNED,
          Pins.of(Files.readAllLines(PINNED)).updated(Search.ENGINE_VERSION, fingerprints, released()).lines());
    }

    List<String> pinned = Pins.of(Files.readAllLines(PINNED)).of(Search.ENGINE_VERSION);

    assertThat(pinned).as("Pin the new version's results with: " + UPDATE).isNotEmpty();
    assertThat(fingerprints).as("A seed now gives another result. If that is meant and this engine version is "
        + "released, raise Search.ENGINE_VERSION, so that no older checkpoint is resumed. Then run: " + UPDATE)
        .containsAll(pinned);
    assertThat(pinned).as("Pin the new arms' results with: " + UPDATE).containsAll(fingerprints);
  }

  /** Each release leaves fixtures, whose model names its engine version. */
  private static boolean released() throws IOException {
    try (Stream<Path> releases = Files.list(PINNED.resolveSibling("versions"))) {
      return releases.filter(Files::isDirectory).anyMatch(release -> Searches.JSON
          .readTree(release.resolve("model.json")).at("/provenance/engineVersion").asInt() >= Search.ENGINE_VERSION);
    }
  }

  private List<String> fingerprints() {
    String arms = ContractArms.all().stream().map(arm -> ContractArms.with(arm, "name: null"))
        .map(Searches.JSON::writeValueAsString).collect(joining(", "));
    return api
        .run(Bodies
            .json(
                """
                    {'problems': [{'name': 'classes', 'dataset': 'iris'}, {'name': 'number', 'dataset': 'glass', 'targets': ['Ca']}],
                     'arms': [%s], 'seed': 1}""")
            .formatted(arms))
        .stream()
        .map(run -> run.at("/result/fingerprint").stringValue() + " " + run.get("problem").asString() + " "
            + run.get("arm").asString())
        .toList();
  }
}
