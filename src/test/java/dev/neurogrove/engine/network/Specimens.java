package dev.neurogrove.engine.network;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Random networks and rows. */
public final class Specimens {

  private Specimens() {}

  public static Patterns patterns(int rows, int inputs, int outputs, RandomStream random) {
    float[][] x = new float[inputs][];
    float[][] y = new float[outputs][];
    Arrays.setAll(x, _ -> uniform(rows, -1, 1, random));
    Arrays.setAll(y, _ -> uniform(rows, 0, 1, random));
    return new Patterns(rows, x, y);
  }

  /** Has shortcuts, and by chance neurons with no inputs, neurons that feed nothing and outputs that feed outputs. */
  public static Wiring sparse(int inputs, int hidden, int outputs, RandomStream random) {
    int[][] sources = new int[hidden + outputs][];
    Arrays.setAll(sources, neuron -> IntStream.range(0, inputs + neuron).filter(_ -> random.chance(0.4)).toArray());
    return Wiring.of(inputs, outputs, sources);
  }

  /** The same, with delayed connections from any node. */
  public static Wiring withMemory(int inputs, int hidden, int outputs, RandomStream random) {
    int nodes = inputs + hidden + outputs;
    int[][] sources = new int[hidden + outputs][];
    Arrays.setAll(sources, neuron -> IntStream.range(0, 2 * nodes)
        .filter(source -> source < inputs + neuron ? random.chance(0.4) : source >= nodes && random.chance(0.2))
        .toArray());
    return Wiring.of(inputs, outputs, sources);
  }

  public static Network network(Wiring wiring, WeightFunction[] weightChoices, NodeFunction[] nodeChoices,
      RandomStream random) {
    WeightFunction[] weightFunctions = new WeightFunction[wiring.neurons()];
    NodeFunction[] nodeFunctions = new NodeFunction[wiring.neurons()];
    Arrays.setAll(weightFunctions, _ -> weightChoices[random.nextInt(weightChoices.length)]);
    Arrays.setAll(nodeFunctions, _ -> nodeChoices[random.nextInt(nodeChoices.length)]);
    return new Network(wiring, uniform(wiring.connections() + wiring.neurons(), -1, 1, random),
        uniform(wiring.neurons(), 0.5f, 1.5f, random), weightFunctions, nodeFunctions, false);
  }

  /** Leaves out the one function whose jump lets rounding move an output a long way. */
  public static NodeFunction[] continuous() {
    return Arrays.stream(NodeFunction.values()).filter(function -> function != NodeFunction.THRESHOLDED_GAUSSIAN)
        .toArray(NodeFunction[]::new);
  }

  private static float[] uniform(int count, float low, float high, RandomStream random) {
    float[] values = new float[count];
    for (int index = 0; index < count; index++) {
      values[index] = random.nextFloat(low, high);
    }
    return values;
  }

  /** Its outputs are its inputs. */
  public static Network passing(int width) {
    int[][] sources = new int[width][];
    Arrays.setAll(sources, neuron -> new int[]{neuron});
    float[] parameters = new float[2 * width];
    Arrays.fill(parameters, 1);
    NodeFunction[] functions = new NodeFunction[width];
    Arrays.fill(functions, NodeFunction.IDENTITY);
    return Network.ofInnerProducts(Wiring.of(width, width, sources), parameters, functions);
  }
}
