package dev.neurogrove.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.Source;
import dev.neurogrove.problems.coding.Target;
import dev.neurogrove.support.ServiceTest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Stores networks that no run made, behind one column of each kind, and serves them as any other model. */
abstract class HandMadeModels extends ServiceTest {

  static final JsonMapper JSON = JsonMapper.shared();

  /** The second column needs double precision, and its name is one that the ONNX graph would give a value. */
  static final List<Input> INPUTS = List.of(
      new Input.Numeric("mass", null, 4100, 4200, 1 / 800.0),
      new Input.Numeric("IsNaN_0", null, 1.7e9, 1.7e9, 0.1),
      new Input.Binary("sex", null, List.of("female", "male")),
      new Input.OneHot("island", null, List.of("Île (n.1)", "Long Dream", "mW", "MW")),
      new Input.OneHot("empty in training", null, List.of()));
  static final int CODED_INPUTS = 7;

  static final Target SICK = new Target.Classes("sick", List.of("no", "yes"), 1);
  static final Target SPECIES = new Target.Classes("species", List.of("Adélie", "2", "GENTOO"), 3);
  static final Target PRICE = new Target.Numeric("price", 1, 2.5);
  static final List<List<Target>> TARGETS = List.of(
      List.of(SICK), List.of(new Target.Classes("sick", List.of("no", "yes"), 2)), List.of(SPECIES), List.of(PRICE),
      List.of(SPECIES, SICK), List.of(PRICE, new Target.Numeric("age", -3, 0.1)));

  private static UUID owner;

  @Autowired
  private ModelStore store;
  @Autowired
  private JdbcClient database;

  final Random random = new Random(4);

  /** The model's path. */
  String save(Network network, List<Target> targets) {
    return save(network, INPUTS, targets);
  }

  String save(Network network, List<Input> inputs, List<Target> targets) {
    Source source =
        new Source(inputs.stream().map(Input::column).toList(), List.of("-200"), false, Map.of("mass", "g"));
    return save(network, new Preprocessing(inputs, targets, source, null),
        new Provenance(Map.of(), Map.of(), 1, 1, "none", "test"));
  }

  String save(Network network, Preprocessing preprocessing, Provenance provenance) {
    var models = store.prepare(owner(), List.of(network), preprocessing, provenance);
    database.sql("with owner as (select :run::uuid as id) " + ModelStore.insert("owner")).params(models.parameters())
        .param("run", owner()).update();
    return "/models/" + models.ids().getFirst();
  }

  /** Stores a document as it stands. */
  String store(String document) {
    UUID id = UUID.randomUUID();
    database.sql("insert into model values (?, ?, '{}', ?)").params(id, owner(), document).update();
    return "/models/" + id;
  }

  /** Every model belongs to a run. */
  UUID owner() {
    if (owner == null) {
      owner = UUID.fromString(api.run("""
          {"problems": [{"dataset": "xor"}], "arms": [{"algorithm": "mlp", "epochs": 1}]}""").getFirst().get("id")
          .asString());
    }
    return owner;
  }

  static int outputs(List<Target> targets) {
    return targets.stream().mapToInt(target -> target.head(0).outputs()).sum();
  }

  /** With missing cells, unseen categories and other spellings. */
  List<Map<String, Object>> rows(int count) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Map<String, Object> row = new HashMap<>();
      row.put("mass", i % 7 == 0 ? null : i % 11 == 0 ? -200 : random.nextGaussian(4200, 800));
      row.put("IsNaN_0", random.nextGaussian(1.7e9, 10));
      row.put("sex", any("female", "male", "MALE ", "Male.", "male..", "ｍａｌｅ", "\ufefffemale", "other", null));
      row.put("island",
          any("Île (n.1)", "île (N.1)", "I\u0302le (n.1)", "Île (nx1)", "Île (n.1).", "Long Dream", "long_dream.",
              " long\u00a0 DREAM", "mW", "MW", "mw", null));
      row.put("empty in training", any("new", null));
      rows.add(row);
    }
    return rows;
  }

  /** The endpoint's answer, as value and scores by row and then by target. */
  JsonNode predict(String model, List<Target> targets, List<Map<String, Object>> rows) {
    return byTarget(api.post(model + "/predictions", JSON.writeValueAsBytes(Map.of("rows", rows))).expect(200).json()
        .get("predictions"), targets.stream().map(Target::column).toList());
  }

  static JsonNode byTarget(JsonNode predictions, List<String> targets) {
    var byRow = JSON.createArrayNode();
    for (JsonNode prediction : predictions) {
      var byTarget = byRow.addObject();
      for (String target : targets) {
        var own = byTarget.putObject(target);
        prediction.forEachEntry((field, all) -> own.set(field, targets.size() == 1 ? all : all.get(target)));
      }
    }
    return byRow;
  }

  static void assertAgree(JsonNode actual, JsonNode expected) {
    assertAgree(actual, expected, 1e-4);
  }

  /** Above 1 the tolerance is relative. Labels are equal unless their scores tie that closely. */
  static void assertAgree(JsonNode actual, JsonNode expected, double tolerance) {
    assertThat(actual).hasSameSizeAs(expected).isNotEmpty();
    for (int row = 0; row < expected.size(); row++) {
      for (String target : expected.get(row).propertyNames()) {
        JsonNode theirs = actual.get(row).get(target);
        JsonNode ours = expected.get(row).get(target);
        if (ours.has("scores")) {
          JsonNode scores = ours.get("scores");
          scores.forEachEntry((label, score) -> assertClose(theirs.get("scores").get(label), score, tolerance));
          assertClose(scores.get(theirs.get("value").asString()), scores.get(ours.get("value").asString()), tolerance);
        } else {
          assertClose(theirs.get("value"), ours.get("value"), tolerance);
        }
      }
    }
  }

  private static void assertClose(JsonNode actual, JsonNode expected, double tolerance) {
    assertThat(actual.doubleValue())
        .isCloseTo(expected.doubleValue(), within(tolerance * Math.max(1, Math.abs(expected.doubleValue()))));
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
