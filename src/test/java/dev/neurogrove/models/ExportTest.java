package dev.neurogrove.models;
import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OrtException;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Target;
import dev.neurogrove.support.Python;
import dev.neurogrove.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;

/** What a user takes away predicts what the service does. */
class ExportTest extends HandMadeModels {

  @ParameterizedTest
  @EnumSource
  void onnxRuntimeAgreesForEveryPairOfFunctions(WeightFunction weightFunction) throws OrtException {
    for (NodeFunction nodeFunction : NodeFunction.values()) {
      // With the pair in the outputs and nowhere else, nothing downstream can flatten a difference.
      for (List<Target> targets : List.of(List.of(SICK), List.of(SPECIES), List.of(PRICE))) {
        int[][] sources = new int[outputs(targets)][];
        for (int output = 0; output < sources.length; output++) {
          sources[output] = weightFunction == WeightFunction.PRODUCT ? new int[]{0, 1, 2} : new int[]{0, 1, 2, 4, 5};
        }
        assertOnnxAgrees(Networks.of(Wiring.of(CODED_INPUTS, sources.length, sources),
            new WeightFunction[]{weightFunction}, new NodeFunction[]{nodeFunction}, false, random), targets);
      }
    }
  }

  @ParameterizedTest
  @FieldSource("TARGETS")
  void onnxRuntimeAgreesOnLayersCascadesAndOddNetworks(List<Target> targets) throws OrtException {
    int outputs = outputs(targets);
    for (Wiring wiring : List.of(
        Wiring.layered(CODED_INPUTS, outputs),
        Wiring.layered(CODED_INPUTS, 4, 4, 4, outputs),
        Networks.cascade(CODED_INPUTS, 20, outputs, 0.5, random),
        Networks.cascade(CODED_INPUTS, 12, outputs, 0.12, random),
        Networks.cascade(CODED_INPUTS, 2, outputs, 0, random))) {
      assertOnnxAgrees(Networks.mixed(wiring, false, random), targets);
      assertOnnxAgrees(Networks.of(wiring, new WeightFunction[]{WeightFunction.INNER_PRODUCT},
          new NodeFunction[]{NodeFunction.TANH, NodeFunction.IDENTITY_PLUS_BIAS}, true, random), targets);
    }
  }

  @ParameterizedTest
  @EnumSource
  void onnxRuntimeAgreesOnNeuronsWithNoInputOrOne(WeightFunction weightFunction) throws OrtException {
    Wiring wiring = Wiring.of(CODED_INPUTS, 3, new int[0], new int[0], new int[]{CODED_INPUTS}, new int[]{0});
    assertOnnxAgrees(Networks.of(wiring, new WeightFunction[]{weightFunction},
        new NodeFunction[]{NodeFunction.IDENTITY_PLUS_BIAS}, false, random), List.of(SPECIES));
  }

  @ParameterizedTest
  @EnumSource(names = {"TANH", "LOGISTIC"})
  void onnxRuntimeAgreesOnASaturatedNeuronBehindALargeWeight(NodeFunction function) throws OrtException {
    Wiring wiring = Wiring.of(CODED_INPUTS, 1, new int[0], new int[]{CODED_INPUTS});
    assertOnnxAgrees(Network.ofInnerProducts(wiring, new float[]{200, 50, -200},
        new NodeFunction[]{function, NodeFunction.IDENTITY_PLUS_BIAS}), List.of(PRICE));
  }

  @Test
  void aValueFarOutsideTheTrainingRowsIsHeldAtTheLimitEverywhere(@TempDir Path folder) throws Exception {
    String model = save(Network.ofInnerProducts(Wiring.of(CODED_INPUTS, 1, new int[]{0}), new float[]{1, 0},
        new NodeFunction[]{NodeFunction.IDENTITY}), List.of(PRICE));
    List<Map<String, Object>> rows = rows(2);
    rows.getFirst().put("mass", 1e30);
    rows.getLast().put("mass", -1e45);
    JsonNode held = JSON.readTree("[{\"price\": {\"value\": 2501.0}}, {\"price\": {\"value\": -2499.0}}]");

    assertAgree(predict(model, List.of(PRICE), rows), held);
    assertAgree(OnnxModel.predict(api.get(model + "/model.onnx").bytes(), rows), held);
    assertThat(api.post(model + "/predictions", JSON.writeValueAsBytes(rows)).text()).contains("'mass' lies well");
    assertAgree(scripted(model, rows, folder), held);
  }

  @Test
  void aCodeMatchesByItsValueEverywhere(@TempDir Path folder) throws Exception {
    List<String> codes = List.of("01", "1.1", "1.10", "-2", "0", "20000000");
    String model = save(Network.ofInnerProducts(Wiring.layered(6, 1), new float[]{1, 2, 3, 4, 5, 6, 0},
        new NodeFunction[]{NodeFunction.IDENTITY}), List.of(new Input.OneHot("code", null, codes)),
        List.of(new Target.Numeric("price", 0, 1)));
    Map<String, Double> places = Map.of("1", 1.0, "+1.0", 1.0, "1.100", 2.0, "1.10", 3.0, "-02.0", 4.0, "2", 0.0,
        "-0.0", 5.0, "10", 0.0, "1x1", 0.0, "20000000.0", 6.0);
    List<Map<String, Object>> rows =
        places.keySet().stream().map(code -> Map.<String, Object>of("code", code)).toList();
    JsonNode expected =
        JSON.valueToTree(places.values().stream().map(place -> Map.of("price", Map.of("value", place))).toList());

    assertAgree(predict(model, List.of(PRICE), rows), expected);
    assertAgree(OnnxModel.predict(api.get(model + "/model.onnx").bytes(), rows), expected);
    assertAgree(scripted(model, rows, folder), expected);
    assertThat(predict(model, List.of(PRICE), List.of(Map.of("code", 2e7))).at("/0/price/value").asInt()).isEqualTo(6);
  }

  @Test
  void aMissingMarkerIsNotTheCategoryThatLooksLikeIt(@TempDir Path folder) throws Exception {
    String model = save(Networks.of(Wiring.layered(3, 1), new WeightFunction[]{WeightFunction.INNER_PRODUCT},
        new NodeFunction[]{NodeFunction.TANH}, false, random),
        List.of(new Input.OneHot("element", null, List.of("K", "Li", "Na"))), List.of(PRICE));

    new Forms(api, folder)
        .add(model, Stream.of("Na", "NA", "na", "nA", "K").map(cell -> Map.of("element", cell)).toList())
        .assertAgree(List.of("columns", "recipe", "formula"), 1e-4);
  }

  @Test
  void aScriptThatKnowsOnlyTheJsonAgrees(@TempDir Path folder) throws Exception {
    for (List<Target> targets : TARGETS) {
      boolean logits = TARGETS.indexOf(targets) % 2 == 0;
      Network network =
          Networks.mixed(Networks.cascade(CODED_INPUTS, 60, outputs(targets), 0.2, random), logits, random);
      String model = save(network, targets);
      List<Map<String, Object>> rows = rows(40);
      assertAgree(scripted(model, rows, folder), predict(model, targets, rows));
    }
  }

  private JsonNode scripted(String model, List<Map<String, Object>> rows, Path folder) throws Exception {
    Files.write(folder.resolve("model.json"), api.get(model).expect(200).bytes());
    Files.write(folder.resolve("rows.json"), JSON.writeValueAsBytes(rows));
    return JSON.readTree(Shell.run(folder, Python.command(folder) + """
         - <<'END'
        import json, numpy, neurogrove
        model, rows = neurogrove.Model.load("model.json"), json.load(open("rows.json"))
        answers = [{} for _ in rows]
        values = numpy.reshape(model.predict(rows), (len(rows), -1)).tolist()
        for column, target in enumerate(model.targets):
            labelled = isinstance(values[0][column], str)
            for row, answer in enumerate(answers):
                answer[target] = {"value": values[row][column]}
                if labelled:
                    answer[target]["scores"] = dict(zip(model.labels(target), model.scores(rows, target)[row].tolist()))
        print(json.dumps(answers))
        END"""));
  }

  private void assertOnnxAgrees(Network network, List<Target> targets) throws OrtException {
    String model = save(network, targets);
    List<Map<String, Object>> rows = rows(40);
    assertAgree(OnnxModel.predict(api.get(model + "/model.onnx").expect(200).bytes(), rows),
        predict(model, targets, rows));
  }
}
