package dev.neurogrove.engine.algorithm.common;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;

/** Where gradient training starts from. */
public final class RandomNetworks {

  private RandomNetworks() {}

  /** A network of inner products whose weights and biases are uniform between minus and plus the range. */
  public static Network uniform(Wiring wiring, NodeFunction[] activations, double range, RandomStream random) {
    float[] parameters = new float[wiring.connections() + wiring.neurons()];
    for (int parameter = 0; parameter < parameters.length; parameter++) {
      parameters[parameter] = random.nextFloat((float) -range, (float) range);
    }
    return Network.ofInnerProducts(wiring, parameters, activations);
  }
}
