package dev.neurogrove.engine.network;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.kernel.Loops;
import dev.neurogrove.engine.kernel.Tile;
import dev.neurogrove.engine.kernel.WeightedSum;

/**
 * Runs one network, or several that share a wiring, on a tile. The inputs' slots come first, and then each network's
 * neurons. Within a stage, the neurons of all networks are worked off function by function: on few rows, mispredicted
 * jumps between random functions would otherwise cost as much as the arithmetic. For one thread.
 */
public final class ForwardPass {

  private static final WeightFunction[] WEIGHT_FUNCTIONS = WeightFunction.values();
  private static final NodeFunction[] NODE_FUNCTIONS = NodeFunction.values();
  /** Two kinds beside the weight functions: an inner product that shares its loads with the next, and that next. */
  private static final int PAIR = WEIGHT_FUNCTIONS.length;
  private static final int PAIRED = PAIR + 1;

  private final Wiring wiring;
  private final Stages stages;
  private final int argumentOffset;
  private final Groups combinations;
  private final Groups curves;
  private final Neuron[] bySlot;
  private final Member[] members;
  private int size;

  /** One network's place in the pass. */
  private static final class Member {
    final int[] sources;
    float[] parameters = {};

    Member(int[] sources) {
      this.sources = sources;
    }
  }

  /** What a kernel needs of a neuron, in one cache line. */
  private static final class Neuron {
    final Member member;
    final int from;
    final int to;
    int argumentSlot;
    float scale;
    float shift;

    Neuron(Member member, int from, int to) {
      this.member = member;
      this.from = from;
      this.to = to;
    }
  }

  /**
   * @param argumentOffset where a curve's derivative needs its argument, that is kept so many slots after the value;
   *     0 keeps none
   */
  public ForwardPass(Wiring wiring, int capacity, int argumentOffset) {
    this.wiring = wiring;
    this.argumentOffset = argumentOffset;
    stages = Stages.of(wiring);
    combinations = new Groups(stages, PAIRED + 1, capacity);
    curves = new Groups(stages, NODE_FUNCTIONS.length, capacity);
    members = new Member[capacity];
    bySlot = new Neuron[slot(capacity, 0)];
    for (int index = 0; index < capacity; index++) {
      int[] sources = wiring.sources().clone();
      for (int c = 0; c < sources.length; c++) {
        sources[c] += sources[c] < wiring.inputs() ? 0 : index * wiring.neurons();
      }
      members[index] = new Member(sources);
      for (int neuron = 0; neuron < wiring.neurons(); neuron++) {
        bySlot[slot(index, neuron)] =
            new Neuron(members[index], wiring.firstConnection()[neuron], wiring.firstConnection()[neuron + 1]);
      }
    }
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
    return members.length;
  }

  public int slots() {
    return bySlot.length;
  }

  public int firstOutput(int member) {
    return slot(member, wiring.hiddenNeurons());
  }

  private int slot(int member, int neuron) {
    return wiring.inputs() + member * wiring.neurons() + neuron;
  }

  public void clear() {
    size = 0;
    combinations.clear();
    curves.clear();
  }

  /** Adds a network of this wiring. */
  public void add(Network network) {
    WeightFunction[] weightFunctions = network.weightFunctions();
    NodeFunction[] nodeFunctions = network.nodeFunctions();
    int firstSlot = slot(size, 0);
    for (int stage = 0; stage < stages.count(); stage += Loops.one) {
      int kind = 0;
      for (int neuron = stages.first(stage), end = stages.end(stage); neuron < end; neuron += Loops.one) {
        kind = kind == PAIR ? PAIRED : stages.pairsAt(neuron, weightFunctions) ? PAIR : weightFunctions[neuron].ordinal();
        combinations.add(stage, kind, firstSlot + neuron);
        curves.add(stage, nodeFunctions[neuron].ordinal(), firstSlot + neuron);
      }
    }
    setParameters(size++, network, network.parameters());
  }

  /** Lets a member use these parameters in place of its network's. Call it again whenever they change. */
  public void setParameters(int member, Network network, float[] parameters) {
    members[member].parameters = parameters;
    NodeFunction[] functions = network.nodeFunctions();
    float[] shapes = network.shapes();
    int firstSlot = slot(member, 0);
    int firstBias = wiring.connections();
    for (int index = 0; index < functions.length; index++) {
      NodeFunction function = functions[index];
      float scale = function.scale(parameters[firstBias + index], shapes[index]);
      float shift = function.shift(parameters[firstBias + index], shapes[index]);
      Neuron neuron = bySlot[firstSlot + index];
      neuron.scale = scale;
      neuron.shift = shift;
      neuron.argumentSlot = function.curve().argumentSlot(firstSlot + index, argumentOffset);
    }
  }

  /** Fills the neurons' slots from the inputs' slots. */
  public void run(Tile tile) {
    for (int stage = 0; stage < stages.count(); stage += Loops.one) {
      for (int kinds = combinations.kindsOf(stage) & ~(1 << PAIRED); kinds != 0; kinds &= kinds - 1) {
        int kind = Integer.numberOfTrailingZeros(kinds);
        combine(tile, kind, combinations.start(stage, kind), combinations.end(stage, kind));
      }
      for (int kinds = curves.kindsOf(stage); kinds != 0; kinds &= kinds - 1) {
        int kind = Integer.numberOfTrailingZeros(kinds);
        NODE_FUNCTIONS[kind].curve().apply(tile, curves.slots, curves.start(stage, kind), curves.end(stage, kind),
            argumentOffset);
      }
    }
  }

  /** Multiplies the deltas of a stage, which lie so many slots after its values, by its curves' derivatives. */
  public void differentiate(Tile tile, int stage, int deltaOffset) {
    for (int kinds = curves.kindsOf(stage); kinds != 0; kinds &= kinds - 1) {
      int kind = Integer.numberOfTrailingZeros(kinds);
      NODE_FUNCTIONS[kind].curve().differentiate(tile, curves.slots, curves.start(stage, kind),
          curves.end(stage, kind), argumentOffset, deltaOffset);
    }
  }

  private void combine(Tile tile, int kind, int start, int end) {
    for (int index = start; index < end; index += Loops.one) {
      int slot = combinations.slots[index];
      Neuron neuron = bySlot[slot];
      Member member = neuron.member;
      if (kind == PAIR) {
        Neuron next = bySlot[slot + 1];
        WeightedSum.intoPair(tile, neuron.argumentSlot, next.argumentSlot, member.sources, member.parameters,
            neuron.from, neuron.to, neuron.scale, neuron.shift, next.scale, next.shift);
      } else {
        WEIGHT_FUNCTIONS[kind].combine(tile, neuron.argumentSlot, member.sources, member.parameters, neuron.from,
            neuron.to, neuron.scale, neuron.shift);
      }
    }
  }
}
