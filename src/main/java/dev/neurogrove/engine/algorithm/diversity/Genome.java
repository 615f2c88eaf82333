package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.network.Cohort;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import java.util.List;
import java.util.stream.IntStream;

/** How genes stand for a layered network. A whole solution has one array of genes for each segment. */
public final class Genome {

  private final Segment[] segments;
  private final Wiring wiring;
  private final Decoder decoder;
  private final int depth;

  private Genome(DiversityArm arm, long seed, Layers layers, Segment... segments) {
    this.segments = segments;
    wiring = layers.wiring();
    decoder = new Decoder(arm, seed, segments);
    depth = layers.depth();
  }

  public static Genome inOnePiece(DiversityArm arm, Problem problem, long seed) {
    Layers layers = Layers.of(problem, arm.hiddenLayers());
    return new Genome(arm, seed, layers, new Segment(arm, layers, 0, layers.depth()));
  }

  public static Genome byLayer(DiversityArm arm, Problem problem, long seed) {
    Layers layers = Layers.of(problem, arm.hiddenLayers());
    return new Genome(arm, seed, layers, IntStream.range(0, layers.depth())
        .mapToObj(layer -> new Segment(arm, layers, layer, layer + 1)).toArray(Segment[]::new));
  }

  public List<Segment> segments() {
    return List.of(segments);
  }

  public Network decode(float[]... solution) {
    Cohort cohort = Cohort.withRoom(wiring, 1);
    decoder.decode(solution, 0, 1, cohort);
    return cohort.first();
  }

  Decoder decoder() {
    return decoder;
  }

  Wiring wiring() {
    return wiring;
  }

  int depth() {
    return depth;
  }

  /** For each connection layer, the mean absolute difference of its genes between two solutions. */
  float[] layerChange(float[][] before, float[][] after) {
    double[] sums = new double[depth];
    int[] genes = new int[depth];
    for (int part = 0; part < segments.length; part++) {
      for (int gene = 0; gene < segments[part].length(); gene++) {
        int layer = segments[part].layerOf(gene);
        sums[layer] += Math.abs(after[part][gene] - before[part][gene]);
        genes[layer]++;
      }
    }
    float[] change = new float[depth];
    for (int layer = 0; layer < depth; layer++) {
      change[layer] = (float) (sums[layer] / genes[layer]);
    }
    return change;
  }
}
