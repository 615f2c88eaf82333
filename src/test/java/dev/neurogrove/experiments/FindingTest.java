package dev.neurogrove.experiments;

import static dev.neurogrove.support.Bodies.QUICK;
import static dev.neurogrove.support.Bodies.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.support.Api;
import dev.neurogrove.support.Bodies;
import dev.neurogrove.support.ServiceTest;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FindingTest extends ServiceTest {

  private final String tag = "t" + UUID.randomUUID();

  @Test
  void experimentsAreFoundByStateTagNameAndDataSet() {
    String iris = finished("First 100% try", "iris", QUICK, 1);
    String glass = finished("second try", "glass", QUICK, 1);
    String failed = finished("third", "iris", Bodies.OVERFLOWING, 1);

    assertThat(found("")).containsExactly(failed, glass, iris);
    assertThat(found("&pageSize=1&state=succeeded")).containsExactly(glass, iris);
    assertThat(found("&name=TRY")).containsExactly(glass, iris);
    assertThat(found("&name=%25")).containsExactly(iris);
    assertThat(found("&dataset=iris&state=failed")).containsExactly(failed);
    assertThat(found("&dataset=none")).isEmpty();
    assertThat(api.get("/experiments?state=done").expect(400).badFields()).containsExactly("state");
    assertThat(api.get("/experiments?tags=a").expect(400).badFields()).containsExactly("tags");
  }

  @Test
  void aNameAndTagsChangeEachByItself() {
    String id = finished("before", "iris", QUICK, 1);

    assertThat(patch(id, "{'name': 'after'}").expect(200).json().get("tags").toString()).contains(tag);
    assertThat(found("&name=after")).containsExactly(id);
    JsonNode retagged = patch(id, "{'tags': ['a, b', '<i>', 'a, b']}").expect(200).json();

    assertThat(retagged).isEqualTo(api.get("/experiments/" + id).json());
    assertThat(retagged.get("name").asString() + retagged.get("tags")).isEqualTo("after[\"a, b\",\"<i>\"]");
    assertThat(found("")).isEmpty();
    assertThat(patch(id, "{'name': ''}").expect(400).badFields()).containsExactly("name");
    assertThat(patch(id, "{'tags': ['a\\u0000b']}").expect(400).badFields()).containsExactly("tags[0]");
    assertThat(patch(id, "{'seed': 1}").expect(400).badFields()).containsExactly("seed");
    patch(UUID.randomUUID().toString(), "{}").expect(404);
  }

  @Test
  void modelsAreListedAcrossExperimentsAndPages() {
    String older = finished("older", "iris", QUICK, 3);
    finished("none", "iris", Bodies.OVERFLOWING, 1);
    String newer = finished("newer", "glass", "{'algorithm': 'memetic', 'effort': 0.002}", 1);
    JsonNode result = api.runs(newer).getFirst().get("result");

    List<JsonNode> models = api.items("/models?pageSize=2&tag=" + tag);

    assertThat(models).extracting(model -> model.get("id")).isEqualTo(Stream.of(newer, older)
        .flatMap(id -> api.runs(id).stream()).map(run -> run.at("/result/modelId")).toList());
    assertThat(models.getFirst().at("/test/error")).isEqualTo(result.at("/test/error"));
    assertThat(models.getFirst().get("front")).containsExactlyElementsOf(result.get("front").findValues("modelId"));
    assertThat(api.items("/models?pageSize=2&experiment=" + older)).isEqualTo(models.subList(1, 4));
  }

  private String finished(String name, String dataset, String arm, int repetitions) {
    return api.await(api.submit(json("{'name': '%s', 'tags': ['%s'], 'problems': [{'dataset': '%s'}], 'arms': [%s], "
        .formatted(name, tag, dataset, arm) + "'repetitions': " + repetitions + ", 'seed': 1}"))).get("id").asString();
  }

  private List<String> found(String filters) {
    return api.items("/experiments?tag=" + tag + filters).stream().map(each -> each.get("id").asString()).toList();
  }

  private Api.Reply patch(String id, String body) {
    return api.send("PATCH", "/experiments/" + id, json(body).getBytes(UTF_8));
  }
}
