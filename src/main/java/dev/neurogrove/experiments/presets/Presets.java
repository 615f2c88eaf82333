package dev.neurogrove.experiments.presets;

import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.ProblemSpec;
import dev.neurogrove.problems.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the presets, and leaves out the problems whose data has yet to be uploaded. */
@Service
class Presets {

  /** @param uploads for each data set that is not built in, how to add it */
  private record Entry(String name, String description, Map<String, String> uploads) {}

  private record Usable(JsonNode body, List<Preset.Missing> missing) {}

  private final JsonMapper json;
  private final Problems problems;
  private final List<Entry> index;

  Presets(JsonMapper json, Problems problems) {
    this.json = json;
    this.problems = problems;
    index = List.of(json.treeToValue(read(json, "index"), Entry[].class));
  }

  List<Preset> list() {
    return index.stream().map(this::describe).toList();
  }

  JsonNode body(String name) {
    return usable(index.stream().filter(entry -> entry.name().equals(name)).findFirst()
        .orElseThrow(() -> ApiException.notFound("preset", name))).body();
  }

  private Preset describe(Entry entry) {
    Usable usable = usable(entry);
    JsonNode body = usable.body();
    int runs = body.path("problems").size() * body.path("arms").size() * body.path("repetitions").intValue();
    return new Preset(entry.name(), entry.description(), runs, usable.missing());
  }

  private Usable usable(Entry entry) {
    JsonNode body = read(json, entry.name());
    List<Preset.Missing> missing = new ArrayList<>();
    body.withArrayProperty("problems").removeIf(problem -> {
      String dataset = problem.path("dataset").asString();
      String howToAdd = entry.uploads().get(dataset);
      if (howToAdd == null) {
        return false;
      }
      try {
        problems.resolve(json.treeToValue(problem, ProblemSpec.class));
        return false;
      } catch (ApiException refusal) {
        missing.add(new Preset.Missing(dataset, refusal.getMessage(), howToAdd));
        return true;
      }
    });
    return new Usable(body, missing);
  }

  private static JsonNode read(JsonMapper json, String name) {
    return json.readTree(Presets.class.getResourceAsStream("/presets/" + name + ".json"));
  }
}
