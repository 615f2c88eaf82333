package dev.neurogrove.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.node.ObjectNode;

class StoredFormatTest extends HandMadeModels {

  @Test
  void aModelOfTheFirstFormatOpensWholeAndPredicts() throws IOException {
    String model = store(firstFormat());
    assertThat(api.get(model).expect(200).json()).isEqualTo(((ObjectNode) JSON.readTree(firstFormat()))
        .set("inputsUsed", JSON.valueToTree(List.of("mass", "sex", "island"))));
    assertAgree(byTarget(api.post(model + "/predictions", "mass,sex,island\n3750,male,Dream").json().get("predictions"),
        List.of("heavy")), JSON.readTree("""
            [{"heavy": {"value": "no", "scores": {"no": 0.5358876838612465, "yes": 0.4641123161387535}}}]"""));
  }

  @Test
  void aModelOfALaterFormatIsRefusedRatherThanMisread() throws IOException {
    String model = store(firstFormat().replace("\"formatVersion\": 1", "\"formatVersion\": 3, \"novelty\": true"));
    assertThat(api.get(model).expect(409).text()).contains("format 3");
  }

  private static String firstFormat() throws IOException {
    return new ClassPathResource("models/format-1.json").getContentAsString(UTF_8);
  }
}
