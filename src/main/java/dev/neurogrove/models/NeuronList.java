package dev.neurogrove.models;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A network as users read it: neuron by neuron, where the engine has flat arrays. */
@Schema(name = "Network", description = "A graph of neurons. Nodes are numbered from 0: the inputs, then the "
    + "neurons in this order.")
public record NeuronList(
    int inputs,
    @Schema(description = "The last this many neurons are the outputs.") int outputs,
    @Schema(description = "Whether class outputs are log-odds, so that scores are probabilities.") boolean logits,
    List<Neuron> neurons) {

  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Neuron(
      WeightFunction weightFunction,
      NodeFunction nodeFunction,
      float bias,
      @Schema(description = "The node function's parameter c.") float shape,
      @Schema(description = "The nodes that it reads, each earlier than itself unless it is delayed.") int[] sources,
      @Schema(description = "One for each source.") float[] weights,
      @Schema(description = "Only if the neuron has a delayed connection, one for each source: 0 reads the node's "
          + "value of this step, and 1 that of the step before, which at an episode's first step is 0.") int @Nullable [] delays) {

    private int[] wiredSources(int nodes) {
      int[] late = delays;
      return late == null ? sources : IntStream.range(0, late.length).map(i -> sources[i] + late[i] * nodes).toArray();
    }
  }

  public static NeuronList of(Network network) {
    Wiring wiring = network.wiring();
    int[] first = wiring.firstConnection();
    List<Neuron> neurons = IntStream.range(0, wiring.neurons()).mapToObj(n -> {
      int[] sources = wiring.sourcesOf(n);
      int[] delays = Arrays.stream(sources).map(source -> wiring.isDelayed(source) ? 1 : 0).toArray();
      return new Neuron(network.weightFunctions()[n], network.nodeFunctions()[n], network.bias(n), network.shapes()[n],
          Arrays.stream(sources).map(wiring::nodeOf).toArray(),
          Arrays.copyOfRange(network.parameters(), first[n], first[n + 1]),
          Arrays.stream(sources).anyMatch(wiring::isDelayed) ? delays : null);
    }).toList();
    return new NeuronList(wiring.inputs(), wiring.outputs(), network.logits(), neurons);
  }

  Network toNetwork() {
    Wiring wiring = Wiring.of(inputs, outputs,
        neurons.stream().map(neuron -> neuron.wiredSources(inputs + neurons.size())).toArray(int[][]::new));
    float[] parameters = new float[wiring.connections() + neurons.size()];
    float[] shapes = new float[neurons.size()];
    for (int n = 0; n < neurons.size(); n++) {
      Neuron neuron = neurons.get(n);
      System.arraycopy(neuron.weights(), 0, parameters, wiring.firstConnection()[n], wiring.fanIn(n));
      parameters[wiring.connections() + n] = neuron.bias();
      shapes[n] = neuron.shape();
    }
    return new Network(wiring, parameters, shapes,
        neurons.stream().map(Neuron::weightFunction).toArray(WeightFunction[]::new),
        neurons.stream().map(Neuron::nodeFunction).toArray(NodeFunction[]::new), logits);
  }
}
