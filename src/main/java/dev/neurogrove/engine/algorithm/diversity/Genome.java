package dev.neurogrove.engine.algorithm.diversity;

import dev.neurogrove.engine.algorithm.common.Layers;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.kernel.Loops;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import java.util.List;
import java.util.stream.IntStream;

/** How genes stand for a layered network. A whole solution has one array of genes for each segment. */
public final class Genome {

  private final Segment[] segments;
  private final Wiring wiring;
  private final int depth;

  private Genome(Layers layers, Segment... segments) {
    this.segments = segments;
    wiring = layers.wiring();
    depth = layers.depth();
  }

  public static Genome inOnePiece(DiversityArm arm, TrainingData data) {
    Layers layers = Layers.of(data, arm.hiddenLayers());
    return new Genome(layers, new Segment(arm, layers, 0, layers.depth()));
  }

  public static Genome byLayer(DiversityArm arm, TrainingData data) {
    Layers layers = Layers.of(data, arm.hiddenLayers());
    return new Genome(layers, IntStream.range(0, layers.depth())
        .mapToObj(layer -> new Segment(arm, layers, layer, layer + 1)).toArray(Segment[]::new));
  }

  public List<Segment> segments() {
    return List.of(segments);
  }

  public Network decode(float[]... solution) {
    return decodeInto(blank(), solution);
  }

  Network blank() {
    int neurons = wiring.neurons();
    return new Network(wiring, new float[wiring.connections() + neurons], new float[neurons],
        new WeightFunction[neurons], new NodeFunction[neurons], false);
  }

  Network decodeInto(Network network, float[][] solution) {
    for (int part = 0; part < segments.length; part += Loops.one) {
      segments[part].decode(solution[part], network);
    }
    return network;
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
