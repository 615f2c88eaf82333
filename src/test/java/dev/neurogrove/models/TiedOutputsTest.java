package dev.neurogrove.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.JsonNode;

/** Where curves go flat, outputs tie over whole regions, and the first label wins. */
class TiedOutputsTest extends HandMadeModels {

  @TempDir
  Path folder;

  /**
   * Version 0.1.0 evolved these and gave these labels, each the index of one for a row of the data set. Each relies on
   * a floor or a saturation, which its "reliesOn" names, and the first is codeenn's on Iris with seed 1.
   */
  @Test
  void modelsOfTheFirstReleaseKeepTheirLabelsInEveryForm() throws Exception {
    Forms forms = new Forms(api, folder);
    for (JsonNode old : JSON.readTree(new ClassPathResource("models/ties-0.1.0.json").getContentAsByteArray())) {
      String model = store(old.get("model").toString());
      List<JsonNode> rows = rowsOf(old.get("dataset").asString());
      List<String> labels =
          old.at("/model/preprocessing/targets/0/labels").valueStream().map(JsonNode::asString).toList();

      assertThat(api.post(model + "/predictions", JSON.writeValueAsBytes(rows)).json().get("predictions").valueStream()
          .map(prediction -> "" + labels.indexOf(prediction.get("value").asString())).collect(Collectors.joining()))
          .isEqualTo(old.get("labels").asString());
      forms.add(model, rows);
    }

    // A float cannot hold Glass's refractive index to better than this, behind such weights.
    forms.assertAgree(Forms.IN_FLOATS, 2e-3);
  }

  /** Version 0.1.0 left one such model in eight with ties, on up to a third of the rows. */
  @Test
  void aSearchNoLongerReliesOnTies() throws Exception {
    List<JsonNode> runs = api.run("""
        {"problems": [{"dataset": "iris"}], "arms": [{"algorithm": "sedeenn"}, {"algorithm": "codeenn"}],
         "repetitions": 6, "seed": 1}""");
    List<JsonNode> rows = rowsOf("iris");
    Forms forms = new Forms(api, folder);
    int tied = 0;
    for (JsonNode run : runs) {
      String model = "/models/" + run.at("/result/modelId").asString();
      for (JsonNode prediction : api.post(model + "/predictions", JSON.writeValueAsBytes(rows)).json()
          .get("predictions")) {
        double[] scores = prediction.get("scores").valueStream().mapToDouble(JsonNode::asDouble).sorted().toArray();
        tied += scores[2] == scores[1] ? 1 : 0;
      }
      forms.add(model, rows);
    }

    assertThat(tied).isLessThan(runs.size() * rows.size() / 100);
    forms.assertAgree(Forms.IN_FLOATS, 2e-3);
  }

  private List<JsonNode> rowsOf(String dataset) {
    return api.items("/datasets/" + dataset + "/rows?pageSize=1000").stream().map(row -> row.get("cells")).toList();
  }
}
