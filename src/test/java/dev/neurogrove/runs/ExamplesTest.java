package dev.neurogrove.runs;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static dev.neurogrove.support.Bodies.onIris;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExamplesTest extends ServiceTest {

  @Test
  void predictingTheExamplesGivesTheRunsError() {
    JsonNode run = api.run(onIris(1, QUICK)).getFirst();
    for (String part : List.of("train", "validation", "test")) {
      JsonNode examples = examples(run, "part=" + part).get("items");
      JsonNode predictions = api.post("/models/" + run.at("/result/modelId").asString() + "/predictions",
          examples.findValues("inputs").toString()).expect(200).json().get("predictions");
      long wrong = IntStream.range(0, examples.size())
          .filter(i -> !predictions.get(i).get("value").equals(examples.get(i).at("/targets/class"))).count();
      assertThat((double) wrong / examples.size()).isEqualTo(run.at("/result/" + part + "/error").asDouble());
    }
  }

  @Test
  void aForecastsExamplesHaveTheirLagsWhateverTheFilesOrder() {
    String latestFirst = IntStream.range(0, 100).map(row -> 99 - row).mapToObj(day -> day + "," + day * day + "\n")
        .collect(joining("", "day,square\n", ""));
    String dataset = api.post("/datasets", latestFirst).expect(201).json().get("id").asString();
    JsonNode run = api.run(json("{'problems': [{'dataset': '%s', 'targets': ['square'], 'time': 'day', "
        .formatted(dataset) + "'lags': [1, 3], 'horizon': 2}], 'arms': [" + QUICK + "]}")).getFirst();

    JsonNode sample = examples(run, "limit=5");

    assertThat(sample.get("total")).isEqualTo(run.at("/result/test/rows"));
    assertThat(sample.get("items")).hasSize(5).allSatisfy(example -> {
      int day = 99 - example.get("row").asInt();
      assertThat(example.at("/targets/square").asInt()).isEqualTo(day * day);
      assertThat(example.at("/inputs/square_lag1").asInt()).isEqualTo((day - 2) * (day - 2));
      assertThat(example.at("/inputs/square_lag3").asInt()).isEqualTo((day - 4) * (day - 4));
    });
    assertThat(sample.at("/items/4/row").asInt()).as("the latest day").isZero();
  }

  private JsonNode examples(JsonNode run, String query) {
    return api.get("/runs/" + run.get("id").asString() + "/examples?" + query).expect(200).json();
  }
}
