package dev.neurogrove.models.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class IntervalTest extends ServiceTest {
  private static final Map<String, ToDoubleBiFunction<Double, Random>> TRUTHS = new TreeMap<>(Map.of(
      "normal", (x, random) -> 50 + 10 * x + random.nextGaussian(),
      "skewed", (x, random) -> x * x + random.nextExponential(),
      "widening", (x, random) -> Math.sin(2 * x) + Math.abs(x) * random.nextGaussian()));

  /** The large network learns its training rows by heart, and `memetic` learns the validation rows too. */
  @Test
  void intervalsCoverWhatTheyPromiseOfFreshRows() {
    Random random = new Random(90);
    TRUTHS.forEach((name, truth) -> api.post("/datasets?name=noise-" + name, table(truth, 1200, random)).expect(201));
    List<JsonNode> runs = api.run(
        """
            {"problems": [{"dataset": "noise-normal", "split": SPLIT}, {"dataset": "noise-skewed", "split": SPLIT},
                          {"dataset": "noise-widening", "split": SPLIT}], "seed": 1,
             "arms": [{"algorithm": "memetic", "effort": 0.002}, {"algorithm": "mlp", "hiddenLayers": [30], "epochs": 200}]}"""
            .replace("SPLIT", "{\"train\": 0.05, \"validation\": 0.05, \"test\": 0.9}"));

    assertThat(runs).hasSize(6).allSatisfy(run -> {
      String fresh = table(TRUTHS.get(run.get("problem").asString().substring("noise-".length())), 3000, random);
      assertThat(
          api.post(predictions(run) + "?interval=0.9&keep=y", fresh).expect(200).json().get("predictions").valueStream()
              .mapToInt(row -> {
                double actual = Double.parseDouble(row.at("/kept/y").asString());
                return row.get("low").doubleValue() <= actual && actual <= row.get("high").doubleValue() ? 1 : 0;
              }).average().orElseThrow())
          .isBetween(0.87, 0.93);
    });
    assertThat(api.post(predictions(runs.getFirst()) + "?interval=0.9&format=csv", "x,other\n0,0\n").text())
        .startsWith("y,y_low,y_high\n");
    assertThat(api.post(predictions(runs.getFirst()) + "?threshold=0.5", "x,other\n0,0\n").expect(400).badFields())
        .containsExactly("threshold");
  }

  @Test
  void anIntervalNeedsEnoughRowsThatWereNotLearned() {
    api.post("/datasets?name=few-held-out", table(TRUTHS.get("normal"), 60, new Random(1))).expect(201);
    List<JsonNode> runs = api.run("""
        {"problems": [{"dataset": "few-held-out", "split": {"train": 0.75, "validation": 0.25, "test": 0}}],
         "arms": [{"algorithm": "memetic", "effort": 0.002}, {"algorithm": "mlp", "epochs": 5}]}""");
    String row = "x,other\n0,0\n";

    assertThat(api.post(predictions(runs.get(0)) + "?interval=0.9", row).expect(409).text())
        .contains("has not learned");
    assertThat(api.post(predictions(runs.get(1)) + "?interval=0.9", row).expect(200).json().at("/predictions/0/low")
        .isNumber()).isTrue();
    assertThat(api.post(predictions(runs.get(1)) + "?interval=0.95", row).expect(400).text())
        .contains("at least 19 rows", "has 15");
  }

  private static String predictions(JsonNode run) {
    return "/models/" + run.at("/result/modelId").asString() + "/predictions";
  }

  private static String table(ToDoubleBiFunction<Double, Random> truth, int rows, Random random) {
    return random.doubles(rows, -2, 2)
        .mapToObj(x -> String.format(Locale.ROOT, "%.4f,%.4f,%.4f%n", x, random.nextGaussian(),
            truth.applyAsDouble(x, random)))
        .collect(Collectors.joining("", "x,other,y\n", ""));
  }
}
