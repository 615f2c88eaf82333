package dev.neurogrove.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Specimens;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.support.Api;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Every function and coding reaches every export. The networks are made by hand, behind the coding of a real run. */
class EveryFormTest extends HandMadeModels {

  private static final List<Map<String, Object>> TABLE = AwkwardTable.rows();
  private static final WeightFunction[] SUMS = {WeightFunction.INNER_PRODUCT};

  private static JsonNode numbers;
  private static JsonNode species;
  private static JsonNode twoTargets;
  private static List<String> models;

  @Autowired
  private JsonMapper json;

  @TempDir
  Path folder;

  @BeforeEach
  void makeModels() {
    if (models != null) {
      return;
    }
    String dataset = api.post("/datasets", AwkwardTable.csv(TABLE)).expect(201).json().get("id").asString();
    numbers = template(dataset, AwkwardTable.NUMBERS);
    species = template(dataset, List.of(AwkwardTable.SPECIES));
    twoTargets = template(dataset, List.of(AwkwardTable.SPECIES, "sick"));
    List<String> made = new ArrayList<>();
    Arrays.stream(WeightFunction.values())
        .forEach(function -> made.add(like(numbers, withEveryNodeFunction(function))));
    int inputs = inputsOf(species);
    NodeFunction[] smooth = {NodeFunction.TANH, NodeFunction.RECTIFIER, NodeFunction.ELLIOTT};
    made.add(like(species, Networks.of(Wiring.layered(inputs, 60, 3), SUMS, smooth, true, random)));
    made.add(like(species, Networks.mixed(Networks.cascade(inputs, 12, 3, 0.1, random), false, random)));
    made.add(like(species, Networks.mixed(Networks.cascade(inputs, 1, 3, 0, random), false, random)));
    made.add(like(species, Networks.of(Specimens.withMemory(inputs, 3, 3, RandomStream.of(1)), SUMS,
        new NodeFunction[]{NodeFunction.LOGISTIC}, true, random)));
    for (boolean logits : List.of(true, false)) {
      made.add(like(twoTargets, Networks.of(Wiring.layered(inputsOf(twoTargets), 3, 4), SUMS, smooth, logits, random)));
    }
    models = made;
  }

  @Test
  void theTableHasEveryCoding() {
    assertThat(species.at("/preprocessing/inputs").findValuesAsString("type"))
        .containsAll(
            Arrays.stream(Input.class.getAnnotation(JsonSubTypes.class).value()).map(type -> type.name()).toList());
  }

  @Test
  void eachFormInFloatsGivesTheServicesAnswers() throws Exception {
    forms(models).assertAgree(Forms.IN_FLOATS, 2e-4);
  }

  @Test
  void openCvRunsTheTensorForm() throws Exception {
    forms(models).assertAgree(List.of("opencv"), 2e-4);
  }

  @Test
  void fixedPointIsCloseAndGivesTheSameIntegersOnACortexM0() throws Exception {
    JsonNode reports = forms(models).run(List.of("chip")).get("chip");

    Forms.assertAgree("fixed point", reports, 0.01);
    assertThat(reports).allSatisfy(report -> {
      assertThat(report.get("sameIntegers").asBoolean()).isTrue();
      assertThat(report.get("flash").asInt()).isBetween(report.at("/stated/tables").asInt(),
          report.at("/stated/tables").asInt() + report.at("/stated/code").asInt());
      assertThat(report.get("stack").asInt()).isPositive()
          .isLessThanOrEqualTo(report.at("/stated/values").asInt() + report.at("/stated/frames").asInt());
    });
  }

  @Test
  void fixedPointSaturatesWithoutUndefinedBehaviourOnAnyInput() throws Exception {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      Map<String, Object> row = new HashMap<>(TABLE.get(i));
      row.put(AwkwardTable.MASS, i % 2 == 0 ? 1e30 : -1e30);
      row.put("lambda", i % 4 < 2 ? 1e30 : -1e30);
      row.put("when", i < 4 ? "1900-01-01T00:00" : "2099-12-31T00:00");
      rows.add(row);
    }
    Forms forms = new Forms(api, folder);
    List.of(1, 2, 4, 10).forEach(index -> forms.add(models.get(index), rows));

    assertThat(forms.run(List.of("fixed")).get("fixed")).allMatch(report -> report.path("rows").asInt() == rows.size());
  }

  /** Both outputs lie deep in the Gaussian's tail, where a float still tells them apart. */
  @Test
  void aNetworkThatIntegersCannotHoldIsRefusedWithTheReason() {
    String model = like(species, Network.ofInnerProducts(
        Wiring.of(inputsOf(species), 3, new int[]{0}, new int[]{0}, new int[0]), new float[]{0.1f, -0.1f, 5, 5, 9},
        new NodeFunction[]{NodeFunction.GAUSSIAN, NodeFunction.GAUSSIAN, NodeFunction.GAUSSIAN}));

    assertThat(api.get(model + "/model.c?numbers=fixed").expect(409).text())
        .contains("cannot be held in fixed point", "differences that are too small", "labels differ");
    api.get(model + "/model.c").expect(200);
  }

  @Test
  void aModelWithNoRowsOfItsOwnHasNoFixedPoint() {
    String model = save(Networks.mixed(Wiring.layered(CODED_INPUTS, 1), false, random), List.of(PRICE));

    assertThat(api.get(model + "/model.c?numbers=fixed").expect(409).text()).contains("ranges of its inputs");
  }

  @Test
  void namesStayTextInCAndLatex() {
    Api.Reply c = api.get(models.get(7) + "/model.c?name=bird").expect(200);
    String latex = api.get(models.get(7) + "/formula?format=latex").expect(200).text();

    assertThat(c.text().substring(0, c.text().indexOf("*/"))).contains("\"mass *\\057 #error /\\052 ?\\?/\"",
        "\"model_predict\"", "the probability of \"Adélie\"");
    assertThat(c.text()).contains("void bird_predict(const float *inputs, float *outputs) {", "BIRD_INPUTS 6");
    assertThat(latex).containsOnlyOnce("\\end{aligned}").contains(
        "\\text{\\textbackslash{}end\\{aligned\\} 100\\% \"\"\"}",
        "\\text{\\$\\{x\\}\\textasciicircum{}2\\_\\#}");
    assertThat(api.get(models.get(7) + "/model.c?name=a*/").expect(400).badFields()).containsExactly("name");
  }

  private Forms forms(List<String> chosen) {
    List<Map<String, Object>> rows = new ArrayList<>(TABLE.subList(0, 60));
    Map<String, Object> unseen = new HashMap<>(TABLE.get(1));
    unseen.putAll(Map.of("h1", "other", AwkwardTable.ISLAND, "new", "shop", "new", "when", "2031-03-02T00:00"));
    rows.add(unseen);
    Forms forms = new Forms(api, folder);
    chosen.forEach(model -> forms.add(model, rows));
    return forms;
  }

  /** Each pair is an output, so that nothing downstream can flatten a difference. */
  private Network withEveryNodeFunction(WeightFunction weightFunction) {
    NodeFunction[] functions = NodeFunction.values();
    int inputs = inputsOf(numbers);
    int[][] sources = new int[functions.length][];
    Arrays.setAll(sources, _ -> IntStream.concat(IntStream.of(0, 1),
        random.ints(2, inputs).distinct().limit(weightFunction == WeightFunction.PRODUCT ? 1 : 4).sorted()).toArray());
    Network drawn = Networks.of(Wiring.of(inputs, functions.length, sources), new WeightFunction[]{weightFunction},
        functions, false, random);
    return new Network(drawn.wiring(), drawn.parameters(), drawn.shapes(), drawn.weightFunctions(), functions, false);
  }

  /** The JSON of a model that a run made. sedeenn gives two classes one output. */
  private JsonNode template(String dataset, List<String> targets) {
    JsonNode run = api.run(JSON.writeValueAsString(Map.of(
        "problems", List.of(Map.of("dataset", dataset, "targets", targets, "inputs", AwkwardTable.INPUTS, "group", "")),
        "arms", List.of(Map.of("algorithm", "sedeenn", "generations", 1)), "seed", 1))).getFirst();
    return api.get("/models/" + run.at("/result/modelId").asString()).json();
  }

  private static int inputsOf(JsonNode template) {
    return template.at("/network/inputs").asInt();
  }

  private String like(JsonNode template, Network network) {
    return save(network, json.treeToValue(template.get("preprocessing"), Preprocessing.class),
        json.treeToValue(template.get("provenance"), Provenance.class));
  }
}
