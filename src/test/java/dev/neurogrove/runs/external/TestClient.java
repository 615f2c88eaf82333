package dev.neurogrove.runs.external;

import dev.neurogrove.support.Api;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A client of one experiment. */
record TestClient(Api api, String id) {
  /** Highest, at 0, where the last neuron's bias is 0.5. The seed plays no part. */
  static double bias(JsonNode item) {
    JsonNode neurons = item.at("/network/neurons");
    return -Math.abs(neurons.get(neurons.size() - 1).get("bias").asDouble() - 0.5);
  }

  static List<Map<String, Object>> answers(List<JsonNode> items, Function<JsonNode, Object> fitness) {
    return items.stream().map(item -> {
      Map<String, Object> answer = new HashMap<>();
      answer.put("id", item.get("id").asString());
      answer.put("fitness", fitness.apply(item));
      return answer;
    }).toList();
  }

  String path() {
    return "/experiments/" + id;
  }

  JsonNode askFor(String query) {
    return api.post(path() + "/ask?" + query, "").expect(200).json();
  }

  List<JsonNode> ask(String query) {
    return askFor(query).get("items").valueStream().toList();
  }

  Api.Reply tell(List<JsonNode> items, Function<JsonNode, Object> fitness) {
    return api.post(path() + "/tell", JsonMapper.shared().writeValueAsString(Map.of("items", answers(items, fitness))));
  }

  /** Answers until the experiment is done, and gives its runs. */
  List<JsonNode> serve(String query, Function<JsonNode, Object> fitness) {
    for (JsonNode asked = askFor(query); !asked.get("done").asBoolean(); asked = askFor(query)) {
      tell(asked.get("items").valueStream().toList(), fitness).expect(200);
    }
    return api.runs(id);
  }
}
