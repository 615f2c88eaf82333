package dev.neurogrove.support;

/** Short ways to write an experiment. Single quotes stand for double ones. */
public final class Bodies {

  public static final String QUICK = "{'algorithm': 'sedeenn', 'populationSize': 10, 'generations': 5}";
  /** Many short generations, which together take far longer than any test. */
  public static final String ENDLESS = "{'algorithm': 'mlp', 'hiddenLayers': [100, 100], 'epochs': 1000000, "
      + "'epochsPerGeneration': 10}";
  /** Its products overflow in every network, so each of its runs fails. */
  public static final String OVERFLOWING = "{'algorithm': 'sedeenn', 'populationSize': 5, 'generations': 1, "
      + "'hiddenLayers': [30, 30, 30], 'geneRange': 100, 'weightFunctions': ['product'], "
      + "'nodeFunctions': ['identity']}";

  private Bodies() {}

  public static String onIris(int repetitions, String... arms) {
    return json("{'problems': [{'dataset': 'iris'}], 'arms': [%s], 'repetitions': %d, 'seed': 1}"
        .formatted(String.join(", ", arms), repetitions));
  }

  public static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }
}
