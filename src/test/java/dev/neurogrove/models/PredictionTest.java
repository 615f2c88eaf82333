package dev.neurogrove.models;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Target;
import dev.neurogrove.support.Api.Reply;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PredictionTest extends HandMadeModels {

  private static final List<Input> X_AND_Y = List.of(new Input.Numeric("x", null, 3, 0, 1),
      new Input.Numeric("y", null, 0, 0, 1));

  /** Its outputs are x, y, x, ... as they come. */
  private String echo(Target... targets) {
    int outputs = outputs(List.of(targets));
    float[] parameters = new float[2 * outputs];
    Arrays.fill(parameters, 1);
    NodeFunction[] functions = new NodeFunction[outputs];
    Arrays.fill(functions, NodeFunction.IDENTITY);
    Wiring wiring =
        Wiring.of(2, outputs, IntStream.range(0, outputs).mapToObj(i -> new int[]{i % 2}).toArray(int[][]::new));
    return save(Network.ofInnerProducts(wiring, parameters, functions), X_AND_Y, List.of(targets)) + "/predictions";
  }

  @Test
  void everyFormOfTheSameRowsGivesTheSameNumbersInTheTargetsUnits() {
    String path = echo(PRICE);
    String multipart = """
        --b
        Content-Disposition: form-data; name="file"; filename="a.csv"

        x,y
        0.5,1
        ,2
        --b--
        """.replace("\n", "\r\n");
    for (Reply reply : List.of(
        api.post(path, "{\"rows\": [{\"x\": 0.5, \"y\": 1}, {\"y\": 2, \"x\": null, \"other\": true}]}"),
        api.post(path, "\uFEFF [ {\"x\": \"0.5\", \"y\": 1}, {\"x\": NaN, \"y\": 2}]", "Content-Type", "text/plain"),
        api.post(path, "id,y,x\na,1,0.5\nb,2,NA\n"),
        api.post(path, "y;x\r\n1;0,5\r\n2;-200\r\n".getBytes(UTF_16), "Content-Type", "text/csv"),
        api.post(path, multipart, "Content-Type", "multipart/form-data; boundary=b"))) {
      assertThat(reply.expect(200).json().get("predictions"))
          .isEqualTo(JSON.readTree("[{\"value\": 2.25}, {\"value\": 8.5}]"));
    }
  }

  @Test
  void severalTargetsAreKeyedByColumnAndTiesGoToTheFirstLabel() {
    assertThat(api.post(echo(SPECIES, SICK), "x,y\n0.25,0.5\n0.75,0.75\n").expect(200).json().get("predictions"))
        .isEqualTo(JSON.readTree("""
            [{"value": {"species": "2", "sick": "no"},
              "scores": {"species": {"Adélie": 0.25, "2": 0.5, "GENTOO": 0.25}, "sick": {"no": 0.5, "yes": 0.5}}},
             {"value": {"species": "Adélie", "sick": "yes"},
              "scores": {"species": {"Adélie": 0.75, "2": 0.75, "GENTOO": 0.75}, "sick": {"no": 0.25, "yes": 0.75}}}]
            """));
  }

  @Test
  void csvComesOnRequestAndHoldsNoFormula() {
    String path = echo(new Target.Classes("@risk", List.of("=cmd|'x'!A1", "-1"), 2));
    String expected = """
        '@risk,'@risk_score_=cmd|'x'!A1,'@risk_score_-1
        '=cmd|'x'!A1,1.0,-2.0
        -1,-3.0,0.0
        """;
    assertThat(api.post(path + "?format=csv", "x,y\n1,-2\n-3,0\n").expect(200).text()).isEqualTo(expected);
    assertThat(api.post(path, "x,y\n1,-2\n-3,0\n", "Accept", "text/csv").text()).isEqualTo(expected);
    assertThat(api.post(path + "?format=xml", "x,y\n1,2\n").expect(400).badFields()).containsExactly("format");
  }

  @Test
  void anOutputThatOverflowsIsNullAndKeepsItsRow() {
    Network huge = Network.ofInnerProducts(Wiring.layered(2, 1), new float[]{3e38f, 0, 0},
        new NodeFunction[]{NodeFunction.IDENTITY});
    String path = save(huge, X_AND_Y, List.of(PRICE)) + "/predictions";
    assertThat(api.post(path, "x,y\n5,0\n0,0\n").json().get("predictions"))
        .isEqualTo(JSON.readTree("[{\"value\": null}, {\"value\": 1.0}]"));
    assertThat(api.post(path + "?format=csv", "x,y\n5,0\n0,0\n").text()).isEqualTo("price\n\"\"\n1.0\n");
  }

  @Test
  void manyRowsKeepTheirOrderAndABadLastRowIsStillRefused() {
    String path = echo(PRICE);
    String rows =
        IntStream.range(0, 30_000).mapToObj(i -> i / 32.0 + ",0\n").collect(Collectors.joining("", "x,y\n", ""));
    assertThat(api.post(path, rows).json().get("predictions").valueStream().map(row -> row.get("value").asDouble()))
        .isEqualTo(IntStream.range(0, 30_000).mapToObj(i -> 1 + 2.5 * i / 32).toList());
    assertThat(api.post(path, rows + "many,0\n").expect(400).text()).contains("many");
  }

  @Test
  void aModelWithManyOutputsTakesFewerRows() {
    String path = echo(new Target.Classes("k", IntStream.range(0, 1000).mapToObj(i -> "k" + i).toList(), 1000));
    assertThat(api.post(path, "x,y\n" + "1,2\n".repeat(20_001)).expect(413).text()).contains("20,000");
  }

  @Test
  void aNumberInAnotherUnitThanInTrainingIsRefused() {
    String table = IntStream.range(0, 40).mapToObj(i -> i * 7 % 23 + ".5 kg," + i % 5 + ".5," + i % 2 + "\n")
        .collect(Collectors.joining("", "mass,price,heavy\n", ""));
    api.post("/datasets?name=weighed", table).expect(201);
    String path = "/models/" + api.run("""
        {"problems": [{"dataset": "weighed"}], "arms": [{"algorithm": "mlp", "epochs": 1}]}""").getFirst()
        .at("/result/modelId").asString() + "/predictions";

    assertThat(api.post(path, "mass,price\n5 kg,$2").expect(200).text())
        .isEqualTo(api.post(path, "mass,price\n5,2").text());
    assertThat(api.post(path, "mass,price\n5000 g,2").expect(400).text()).contains("is in g", "were in kg");
    assertThat(api.post(path, "mass,price\n5,3 million").expect(400).text()).contains("named no unit");
  }

  @Test
  void anInputThatNoOutputDependsOnNeedNotBeSent() {
    String path = echo(PRICE);
    for (String rows : List.of("x\n2\n", "2\n", "[{\"x\": 2}]", "x,y\n2,tall\n")) {
      assertThat(api.post(path, rows).expect(200).json())
          .isEqualTo(JSON.readTree("{\"predictions\": [{\"value\": 6.0}], \"warnings\": []}"));
    }
  }

  @Test
  void aRowOfEmptyCellsGetsItsPredictionSoThatLaterRowsKeepTheirPlace() {
    assertThat(api.post(echo(PRICE) + "?format=csv", "x,y\n0,1\n,\n2,1\n").expect(200).text())
        .isEqualTo("price\n1.0\n8.5\n6.0\n");
  }

  @Test
  void keptCellsComeBackAsTheyWereSent() {
    String path = echo(PRICE);
    assertThat(
        api.post(path + "?keep=id", "[{\"id\": 12345678901234567890, \"x\": 0}, {\"id\": null, \"x\": 2}]").json()
            .get("predictions"))
        .isEqualTo(JSON.readTree("""
            [{"value": 1.0, "kept": {"id": 12345678901234567890}}, {"value": 6.0, "kept": {"id": null}}]"""));
    assertThat(api.post(path + "?keep=a,b&keep=price&format=csv", "x,\"a,b\",price\n0,007,3\n2,=1+1,4\n").text())
        .isEqualTo("\"a,b\",price_kept,price\n007,3,1.0\n'=1+1,4,6.0\n");
    assertThat(api.post(path + "?keep=id", "x\n1\n").expect(400).text()).contains("has no column 'id'");
    List<String> ids = IntStream.range(0, 10_000).mapToObj(i -> "r" + i).toList();
    assertThat(
        api.post(path + "?keep=id", "id,x\n" + String.join(",1\n", ids) + ",1\n").json().findValuesAsString("id"))
        .isEqualTo(ids);
  }

  @Test
  void unseenCategoriesAreReported() {
    String model = save(Networks.mixed(Wiring.layered(CODED_INPUTS, 1), false, random), List.of(PRICE));
    JsonNode answer =
        api.post(model + "/predictions", "mass,IsNaN_0,sex,island,empty in training\n1,2,male,Atlantis,\n").expect(200)
            .json();
    assertThat(answer.get("warnings").toString()).contains("island", "Atlantis");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      {"rows": [{"y": 1}]}                   | 'x'
      {"rows": [{"x": "tall", "y": 1}]}      | tall
      {"rows": [{"x": [1], "y": 1}]}         | rows[0].x
      {"rows": [{"x": 1, "x": 2, "y": 1}]}   | is given twice
      {"rows": [{"x": 1, "y": 1}, [1, 2]]}   | rows[1]
      {"rows": {"x": 1, "y": 1}}             | must be a list
      {"x": [1], "y": [1]}                   | column name
      {"rows": [{"x": 1, "y": 1}], "z": 1}   | nothing more
      {"rows": [{"x": 1, "y":                | not valid JSON
      """, quoteCharacter = '`')
  void aBadBodyIsRefusedWithItsCause(String body, String cause) {
    assertThat(api.post(echo(PRICE), body).expect(400).json().get("detail").asString()).contains(cause);
  }

  @Test
  void anUnknownModelIsNotFound() {
    String model = "/models/" + UUID.randomUUID();
    List.of("", "/model.onnx", "/diagram.svg").forEach(form -> api.get(model + form).expect(404));
    api.post(model + "/predictions", "x\n1\n").expect(404);
  }
}
