package dev.neurogrove.experiments;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.onIris;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StorageTest extends ServiceTest {

  @Test
  void listsWhatEachExperimentAndDataSetTakes() {
    String table =
        new Random(1).doubles(20_000).mapToObj(Double::toString).collect(Collectors.joining("\n", "x\n", ""));
    String dataset = api.post("/datasets", table).expect(201).json().get("id").asString();
    String one = api.run(onIris(1, QUICK)).getFirst().get("experimentId").asString();
    String ten = api.run(onIris(10, QUICK)).getFirst().get("experimentId").asString();

    JsonNode storage = api.get("/storage?limit=10000").expect(200).json();
    assertThat(storage.get("full").asBoolean()).isFalse();
    // The file itself, and up to eight bytes for each cell.
    assertThat(bytes(storage, "datasets", dataset).getFirst()).isBetween((long) table.length(),
        table.length() + 200_000L);
    long single = bytes(storage, "experiments", one).getFirst();
    assertThat(bytes(storage, "experiments", ten).getFirst()).isBetween(5 * single, 11 * single);
    assertThat(storage.get("experiments").valueStream().map(item -> item.get("bytes").asLong()).toList())
        .isSortedAccordingTo(Comparator.reverseOrder());

    api.delete("/datasets/" + dataset).expect(204);
    assertThat(bytes(api.get("/storage?limit=10000").json(), "datasets", dataset)).isEmpty();
  }

  private static List<Long> bytes(JsonNode storage, String list, String id) {
    return storage.get(list).valueStream().filter(item -> item.get("id").asString().equals(id))
        .map(item -> item.get("bytes").asLong()).toList();
  }
}
