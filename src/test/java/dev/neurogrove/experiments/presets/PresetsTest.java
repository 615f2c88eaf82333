package dev.neurogrove.experiments.presets;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.ServiceTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class PresetsTest extends ServiceTest {

  @Test
  void everyPresetIsAcceptedAsItIs() {
    List<JsonNode> presets = api.items("/presets");

    assertThat(presets).extracting(preset -> preset.get("name").asString()).containsExactly("neural-diversity",
        "deep-sanity", "diversity-control", "netgen-two-spirals", "netgen-glass", "netgen-mackey-glass");
    for (JsonNode preset : presets) {
      String body = api.get("/presets/" + preset.get("name").asString()).expect(200).text();
      assertThat(api.post("/experiments?validateOnly=true", body).expect(200).json().get("runs"))
          .isEqualTo(preset.get("runs"));
    }
  }

  @Test
  void inflammationJoinsTheDiversityStudyOnceItIsUploaded() {
    JsonNode before = api.items("/presets").getFirst();
    assertThat(before.get("runs").intValue()).isEqualTo(720);
    assertThat(before.at("/missing/0/howToAdd").asString()).contains("name=inflammation");

    api.post("/datasets?name=inflammation", madeUpDiagnoses().getBytes(UTF_16LE)).expect(201);

    JsonNode after = api.items("/presets").getFirst();
    assertThat(after.get("runs").intValue()).isEqualTo(900);
    assertThat(after.get("missing")).isEmpty();
    ObjectNode once = ((ObjectNode) api.get("/presets/neural-diversity").json()).put("repetitions", 1);
    once.get("arms").forEach(arm -> ((ObjectNode) arm).put("generations", 2));
    List<JsonNode> runs = api.run(once.toString());
    assertThat(runs).hasSize(30).filteredOn(run -> run.get("problem").asString().equals("inflammation")).hasSize(6)
        .allMatch(run -> run.at("/result/train/targets").size() == 2);
  }

  @Test
  void onlyListedNamesArePresets() {
    api.get("/presets/index").expect(404);
  }

  /** In the layout of UCI's file: a byte-order mark, no header, tabs, decimal commas and two diagnoses. */
  private static String madeUpDiagnoses() {
    StringBuilder text = new StringBuilder("\uFEFF");
    for (int row = 0; row < 64; row++) {
      text.append(36 + row / 16).append(',').append(row % 10);
      for (int bit : new int[]{0, 1, 2, 3, 4, 0, 5}) {
        text.append((row >> bit & 1) == 1 ? "\tyes" : "\tno");
      }
      text.append("\r\n");
    }
    return text.toString();
  }
}
