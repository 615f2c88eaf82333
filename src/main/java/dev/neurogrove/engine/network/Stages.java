package dev.neurogrove.engine.network;

import java.util.Arrays;

/**
 * The order of work for a wiring: runs of consecutive neurons, none of which reads another of its run. Neurons on
 * which no output depends are in no stage.
 *
 * @param bounds for each stage, its first neuron and the one after its last
 */
public record Stages(int[] bounds) {

  public static Stages of(Wiring wiring) {
    boolean[] live = wiring.liveNodes();
    int[] bounds = new int[2 * wiring.neurons()];
    int size = 0;
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      if (!live[wiring.inputs() + neuron]) {
        continue;
      }
      if (size == 0 || bounds[size - 1] != neuron || lastSource(wiring, neuron) >= wiring.inputs() + bounds[size - 2]) {
        bounds[size] = neuron;
        size += 2;
      }
      bounds[size - 1] = neuron + 1;
    }
    return new Stages(Arrays.copyOf(bounds, size));
  }

  private static int lastSource(Wiring wiring, int neuron) {
    int last = -1;
    for (int c = wiring.firstConnection()[neuron]; c < wiring.firstConnection()[neuron + 1]; c++) {
      last = Math.max(last, wiring.sources()[c]);
    }
    return last;
  }
}
