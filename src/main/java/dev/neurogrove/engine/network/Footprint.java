package dev.neurogrove.engine.network;

/**
 * What a network takes on a small chip. Neurons that no output depends on do not count, since no export has them.
 *
 * @param bytes of its weights, biases and wiring, as the tables of a fixed-point export hold them with 32-bit weights
 * @param operations for one prediction: a multiply-add for each connection, and a function for each neuron
 */
public record Footprint(int bytes, int operations) {

  /** A weight, its source, and the category that it stands for. */
  public static final int CONNECTION_BYTES = 6;
  /** Its bias, which is held as a connection is, and its instruction. */
  public static final int NEURON_BYTES = CONNECTION_BYTES + 4;
  /** Its center. */
  public static final int INPUT_BYTES = 4;

  public static Footprint of(Wiring wiring) {
    boolean[] live = wiring.liveNodes();
    int inputs = 0;
    int neurons = 0;
    int connections = 0;
    for (int node = 0; node < live.length; node++) {
      if (live[node] && node < wiring.inputs()) {
        inputs++;
      } else if (live[node]) {
        neurons++;
        connections += wiring.fanIn(node - wiring.inputs());
      }
    }
    return new Footprint(CONNECTION_BYTES * connections + NEURON_BYTES * neurons + INPUT_BYTES * inputs,
        connections + neurons);
  }
}
