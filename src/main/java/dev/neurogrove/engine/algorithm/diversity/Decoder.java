package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.network.Cohort;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;
import java.util.stream.IntStream;

/** Turns genes into networks. It gathers like genes of many solutions first, so that C2 decodes them in vectors. */
final class Decoder {

  /** Keeps the shape parameter clear of 0, where a Gaussian would have no width. */
  private static final float LEAST_SHAPE = 0.1f;

  private final Segment[] segments;
  private final float range;
  private final float weightPartsPerUnit;
  private final float nodePartsPerUnit;
  /** By the parts of the range in which a neuron's two function genes lie. */
  private final int[] codes;
  private final int nodeParts;

  Decoder(DiversityArm arm, long seed, Segment[] segments) {
    RandomStream random = RandomStream.of(seed);
    List<WeightFunction> weightFunctions = choices(arm.weightFunctions(), arm.functionChoice(), random);
    List<DiverseNodeFunction> nodeFunctions = choices(arm.nodeFunctions(), arm.functionChoice(), random);
    this.segments = segments;
    range = arm.geneRange().floatValue();
    weightPartsPerUnit = weightFunctions.size() / (2 * range);
    nodePartsPerUnit = nodeFunctions.size() / (2 * range);
    nodeParts = nodeFunctions.size() + 1;
    codes = IntStream.range(0, (weightFunctions.size() + 1) * nodeParts)
        .map(pair -> Cohort.code(inPart(weightFunctions, pair / nodeParts),
            inPart(nodeFunctions, pair % nodeParts).function()))
        .toArray();
  }

  private static <T> List<T> choices(List<T> listed, FunctionChoice choice, RandomStream random) {
    return choice == FunctionChoice.DRAWN ? List.of(listed.get(random.nextInt(listed.size()))) : listed;
  }

  /** Fills a cohort with a range of the solutions, whose parts stand one after another. */
  void decode(float[][] parts, int first, int end, Cohort cohort) {
    int neurons = (end - first) * cohort.wiring().neurons();
    float[] weightGenes = new float[neurons];
    float[] nodeGenes = new float[neurons];
    for (int part = 0; part < segments.length; part++) {
      for (int member = 0; member < end - first; member++) {
        int solution = (first + member) * segments.length;
        segments[part].spread(parts[solution + part], parts[solution], cohort, weightGenes, nodeGenes, member);
      }
    }
    decodeShapes(cohort.shapes(), neurons);
    decodeFunctions(weightGenes, nodeGenes, cohort.functions());
  }

  private static void decodeShapes(float[] shapes, int neurons) {
    for (int neuron = 0; neuron < neurons; neuron++) {
      shapes[neuron] = Math.abs(shapes[neuron]) + LEAST_SHAPE;
    }
  }

  private void decodeFunctions(float[] weightGenes, float[] nodeGenes, int[] functions) {
    for (int neuron = 0; neuron < weightGenes.length; neuron++) {
      functions[neuron] = ((int) ((weightGenes[neuron] + range) * weightPartsPerUnit)) * nodeParts
          + (int) ((nodeGenes[neuron] + range) * nodePartsPerUnit);
    }
    for (int neuron = 0; neuron < weightGenes.length; neuron++) {
      functions[neuron] = codes[functions[neuron]];
    }
  }

  /** The top of the range lies just past the last part, so the last function stands there too. */
  private static <T> T inPart(List<T> functions, int part) {
    return functions.get(Math.min(part, functions.size() - 1));
  }
}
