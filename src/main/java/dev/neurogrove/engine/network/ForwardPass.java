package dev.neurogrove.engine.network;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.Loops;
import dev.neurogrove.engine.kernel.Steps;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.kernel.WeightedSum;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Runs one network, or several that share a wiring, on a tile. The inputs' slots come first, and then each network's
 * neurons. Within a stage, the neurons of all networks are worked off function by function: on few rows, mispredicted
 * jumps between random functions would otherwise cost as much as the arithmetic. For one thread.
 */
public final class ForwardPass {

  private static final WeightFunction[] WEIGHT_FUNCTIONS = WeightFunction.values();
  private static final NodeFunction[] NODE_FUNCTIONS = NodeFunction.values();
  /** Kinds of list: the weight functions, inner products in pairs, the second of a pair, and the node functions. */
  private static final int PAIR = WEIGHT_FUNCTIONS.length;
  private static final int PAIRED = PAIR + 1;
  private static final int FIRST_CURVE = PAIRED + 1;
  private static final int KINDS = FIRST_CURVE + NODE_FUNCTIONS.length;

  private final Wiring wiring;
  private final Stages stages;
  private final int capacity;
  private final int argumentOffset;
  private final Steps steps;
  /** Per network and neuron, its name in the steps. */
  private final int[] names;
  /** Neurons that feed nothing go to a stage after the last, which never runs. */
  private final int[] stageOf;
  /** Per stage and kind, a list. */
  private final int[] lists;
  private final long[] kindsUsed;
  private int size;

  /** The offset is that of {@link dev.neurogrove.engine.kernel.Curve#apply}. */
  public ForwardPass(Wiring wiring, int capacity, int argumentOffset) {
    this.wiring = wiring;
    this.capacity = capacity;
    this.argumentOffset = argumentOffset;
    stages = Stages.of(wiring);
    steps = new Steps(capacity * wiring.neurons(), capacity * wiring.connections());
    names = new int[capacity * wiring.neurons()];
    stageOf = new int[wiring.neurons()];
    Arrays.fill(stageOf, stages.count());
    for (int stage = 0; stage < stages.count(); stage++) {
      Arrays.fill(stageOf, stages.first(stage), stages.end(stage), stage);
    }
    lists = new int[(stages.count() + 1) * KINDS];
    kindsUsed = new long[stages.count()];
    int[] first = wiring.firstConnection();
    int[] sources = wiring.sources().clone();
    for (int index = 0; index < names.length; index += wiring.neurons()) {
      for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
        names[index + neuron] = steps.add(wiring.inputs() + index + neuron, sources, first[neuron], first[neuron + 1]);
      }
      for (int c = 0; c < sources.length; c++) {
        sources[c] += sources[c] < wiring.inputs() ? 0 : wiring.neurons();
      }
    }
    clear();
  }

  /** The network's outputs as {@code [output][row]}. The patterns need no targets. */
  public static float[][] outputs(Network network, Patterns patterns) {
    Wiring wiring = network.wiring();
    wiring.requireInputs(patterns.inputs().length);
    ForwardPass pass = new ForwardPass(wiring, 1, 0);
    pass.add(network);
    float[][] outputs = new float[wiring.outputs()][patterns.rows()];
    Tile tile = Tile.ofThread(pass.slots(), 0);
    for (int row = 0; row < patterns.rows(); row += Tile.MAX_ROWS) {
      tile.setRows(Math.min(Tile.MAX_ROWS, patterns.rows() - row));
      tile.load(0, patterns.inputs(), row);
      pass.run(tile);
      tile.store(pass.firstOutput(0), outputs, row);
    }
    return outputs;
  }

  public Wiring wiring() {
    return wiring;
  }

  public Stages stages() {
    return stages;
  }

  public int capacity() {
    return capacity;
  }

  public int slots() {
    return wiring.inputs() + names.length;
  }

  public int firstOutput(int member) {
    return wiring.inputs() + member * wiring.neurons() + wiring.hiddenNeurons();
  }

  public void clear() {
    size = 0;
    Arrays.fill(lists, Steps.NONE);
    Arrays.fill(kindsUsed, 0);
  }

  /** Adds a network of this wiring, before the first run since the last {@link #clear}. */
  public void add(Network network) {
    int member = size++ * wiring.neurons();
    for (int neuron = 0; neuron < stageOf.length; neuron++) {
      prepare(member, network, network.parameters(), neuron);
    }
    WeightFunction[] weightFunctions = network.weightFunctions();
    NodeFunction[] nodeFunctions = network.nodeFunctions();
    int kind = 0;
    for (int neuron = 0; neuron < stageOf.length; neuron++) {
      if (kind == PAIR) {
        kind = PAIRED;
      } else {
        kind = stages.pairsAt(neuron, weightFunctions) ? PAIR : weightFunction(weightFunctions, neuron).ordinal();
      }
      int name = names[member + neuron];
      int list = stageOf[neuron] * KINDS + kind;
      int curveList = stageOf[neuron] * KINDS + FIRST_CURVE + nodeFunctions[neuron].ordinal();
      lists[list] = steps.link(name, lists[list]);
      lists[curveList] = steps.linkCurve(name, lists[curveList]);
    }
  }

  /**
   * Returns a quick way to give the first network other parameters, which must be used before the next run. Each
   * weight and bias goes to its place times a fixed factor, found by preparing ones. Only a neuron that multiplies by
   * its bias is prepared anew.
   */
  public Consumer<float[]> parameterSetter(Network network) {
    int[] places = new int[network.parameters().length];
    float[] factors = new float[places.length];
    float[] ones = new float[places.length];
    Arrays.fill(ones, 1);
    for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
      for (int position = 0; position < wiring.fanIn(neuron); position++) {
        places[wiring.firstConnection()[neuron] + position] = Steps.weightPlace(names[neuron], position);
      }
      places[wiring.connections() + neuron] = Steps.shiftPlace(names[neuron]);
      prepare(0, network, ones, neuron);
    }
    for (int parameter = 0; parameter < places.length; parameter++) {
      factors[parameter] = steps.valueAt(places[parameter]);
    }
    int[] multiplying = IntStream.range(0, wiring.neurons())
        .filter(neuron -> network.nodeFunctions()[neuron].multipliesByBias()).toArray();
    return parameters -> {
      for (int parameter = 0; parameter < places.length; parameter++) {
        steps.setAt(places[parameter], parameters[parameter] * factors[parameter]);
      }
      for (int neuron : multiplying) {
        prepare(0, network, parameters, neuron);
      }
    };
  }

  private void prepare(int member, Network network, float[] parameters, int neuron) {
    NodeFunction function = network.nodeFunctions()[neuron];
    float bias = parameters[wiring.connections() + neuron];
    float shape = network.shapes()[neuron];
    weightFunction(network.weightFunctions(), neuron).prepare(steps, names[member + neuron], parameters,
        wiring.firstConnection()[neuron], wiring.fanIn(neuron), function.scale(bias, shape),
        function.shift(bias, shape));
  }

  private WeightFunction weightFunction(WeightFunction[] functions, int neuron) {
    return wiring.fanIn(neuron) == 0 ? WeightFunction.INNER_PRODUCT : functions[neuron];
  }

  /** One bit for each of a stage's lists that has work. */
  private long kindsOf(int stage) {
    if (kindsUsed[stage] == 0) {
      long used = 0;
      for (int kind = 0; kind < KINDS; kind++) {
        used |= (long) (~lists[stage * KINDS + kind] >>> 31) << kind;
      }
      kindsUsed[stage] = used & ~(1L << PAIRED);
    }
    return kindsUsed[stage];
  }

  /** Fills the neurons' slots from the inputs' slots. */
  public void run(Tile tile) {
    for (int stage = 0; stage < kindsUsed.length; stage += Loops.one) {
      for (long kinds = kindsOf(stage); kinds != 0; kinds &= kinds - 1) {
        int kind = Long.numberOfTrailingZeros(kinds);
        int list = lists[stage * KINDS + kind];
        if (kind >= FIRST_CURVE) {
          NODE_FUNCTIONS[kind - FIRST_CURVE].curve().apply(tile, steps, list, argumentOffset);
        } else if (kind == PAIR) {
          WeightedSum.eachPair(tile, steps, list);
        } else {
          WEIGHT_FUNCTIONS[kind].combine(tile, steps, list);
        }
      }
    }
  }

  /** Multiplies the deltas of a stage, which lie so many slots after its values, by its curves' derivatives. */
  public void differentiate(Tile tile, int stage, int deltaOffset) {
    for (long kinds = kindsOf(stage) >>> FIRST_CURVE; kinds != 0; kinds &= kinds - 1) {
      int kind = Long.numberOfTrailingZeros(kinds);
      NODE_FUNCTIONS[kind].curve().differentiate(tile, steps, lists[stage * KINDS + FIRST_CURVE + kind],
          argumentOffset, deltaOffset);
    }
  }
}
