package dev.neurogrove.engine.algorithm;

import dev.neurogrove.engine.evolution.Arm;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** Every registered algorithm at a small size: with its defaults, and with the settings that take other paths. */
public final class ContractArms {

  /** Applied to each algorithm that has a setting of that name. */
  private static final Map<String, Number> SMALL = Map.of("populationSize", 12, "generations", 8, "epochs", 80,
      "maxEpochs", 40, "effort", 0.002);

  private static final Map<String, List<String>> VARIANTS = Map.of(
      "sedeenn", List.of("architecture: 'A2', hiddenLayers: [9, 5], trim: {minDistance: 1.2}",
          "fineTuning: {children: 2, epochs: 7}", "architecture: 'A3', functionChoice: 'drawn'"),
      "codeenn", List.of("architecture: 'A3', keepParents: false, trim: {minDistance: 1.2}"),
      "cmaes", List.of("separable: true, hiddenLayers: [4, 3], biases: false, generations: 25"),
      "netgen", List.of("mode: 'fixedTop', hiddenLayers: [4, 3], populationSize: 9, generations: 4, finalEpochs: 90"),
      "mlp", List.of("hiddenLayers: [], epochsPerGeneration: 7",
          "trainer: 'adam', batchSize: 32, crossEntropy: true, weightDecay: 0.1",
          "trainer: 'levenbergMarquardt', hiddenLayers: [3], epochs: 6, epochsPerGeneration: 2, crossEntropy: true"));

  private ContractArms() {}

  static List<Arm> all() {
    List<Arm> arms = new ArrayList<>();
    Algorithms.byName().forEach((algorithm, type) -> {
      arms.add(small(type, algorithm, ""));
      for (String variant : VARIANTS.getOrDefault(algorithm, List.of())) {
        arms.add(small(type, algorithm + " " + variant, variant));
      }
    });
    return arms;
  }

  /** The arm's algorithm with its defaults, and with the generations that it needs to show that it learns. */
  static Arm learner(Arm arm) {
    Arm small = small(arm.getClass(), arm.algorithm(), "");
    ObjectNode tree = Searches.JSON.valueToTree(small);
    return arm.needsGradients() || !tree.has("generations")
        ? small
        : with(small, "generations: 60" + (tree.has("populationSize") ? ", populationSize: 30" : ""));
  }

  public static Arm learner(String algorithm) {
    return learner(small(Algorithms.byName().get(algorithm), algorithm, ""));
  }

  /** A copy with some settings replaced. */
  static Arm with(Arm arm, String settings) {
    ObjectNode tree = Searches.JSON.valueToTree(arm);
    return Searches.JSON.treeToValue(tree.setAll(parse(settings)), arm.getClass());
  }

  private static Arm small(Class<? extends Arm> type, String name, String variant) {
    ObjectNode settings = parse(variant).put("name", name);
    for (RecordComponent setting : type.getRecordComponents()) {
      if (SMALL.containsKey(setting.getName()) && !settings.has(setting.getName())) {
        settings.set(setting.getName(), Searches.JSON.valueToTree(SMALL.get(setting.getName())));
      }
    }
    return Searches.JSON.treeToValue(settings, type);
  }

  private static ObjectNode parse(String settings) {
    return (ObjectNode) Searches.JSON.readTree("{" + settings + "}");
  }
}
