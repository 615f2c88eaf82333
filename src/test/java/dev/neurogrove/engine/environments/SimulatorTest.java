package dev.neurogrove.engine.environments;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.environments.Recording.Frame;
import dev.neurogrove.engine.kernel.Circuit;
import dev.neurogrove.engine.kernel.LaneProgram;
import dev.neurogrove.engine.kernel.Signal;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Reference;
import dev.neurogrove.engine.network.Specimens;
import dev.neurogrove.engine.network.WeightFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The physics are held to their references by {@code ControllerTest}. */
class SimulatorTest {
  private static final WeightFunction[] SUMS = {WeightFunction.INNER_PRODUCT};
  private static final NodeFunction[] SIGMOIDS = {NodeFunction.TANH, NodeFunction.SIGMOID};
  /** Balances the double pole from its positions and those of the step before. */
  private static final Network BALANCING = Network.ofInnerProducts(Wiring.of(3, 1, new int[]{0, 1, 2, 4, 5, 6}),
      new float[]{-7.56f, -24.53f, 10.75f, 7.45f, 22.71f, -8.83f, 0}, new NodeFunction[]{NodeFunction.IDENTITY});

  private final RandomStream random = RandomStream.of(5);

  static Stream<Named<Environment>> environments() {
    return Environments.ALL.stream().map(environment -> Named.of(environment.name(), environment));
  }

  /** With more episodes than lanes, so that lanes are refilled and later closed up. */
  @ParameterizedTest
  @MethodSource("environments")
  void anEpisodeAmongManyIsTheOneThatItsNetworkPlaysAlone(Environment environment) {
    int inputs = environment.observations().size();
    int outputs = environment.action().outputs();
    Wiring shared = Specimens.withMemory(inputs, 3, outputs, random);
    List<Network> mixedFunctions = Stream
        .generate(() -> Specimens.network(shared, WeightFunction.values(), NodeFunction.values(), random)).limit(40)
        .toList();
    List<Network> mixedWirings = Stream.generate(() -> Specimens
        .network(Specimens.withMemory(inputs, random.nextInt(4), outputs, random), SUMS, SIGMOIDS, random)).limit(40)
        .toList();
    float[][] starts = Starts.independent(environment, 7, random);
    for (List<Network> networks : List.of(mixedFunctions, mixedWirings, descending(mixedWirings))) {
      List<List<Episode>> played = new Simulator(environment, Workers.CALLER).play(networks, starts, 25);
      for (int i = 0; i < networks.size(); i++) {
        List<Frame> alone = Recording.of(environment, networks.get(i), starts[i % 7], 25).frames();
        Episode episode = played.get(i).get(i % 7);
        assertThat(episode.steps()).isEqualTo(alone.size());
        assertThat(episode.reward()).usingComparator(Double::compare)
            .isEqualTo(new Simulator(environment, Workers.CALLER)
                .play(List.of(networks.get(i)), starts, 25).getFirst().get(i % 7).reward());
        if (!Double.isNaN(episode.reward())) {
          assertThat(episode.reward()).isCloseTo(alone.stream().mapToDouble(Frame::reward).sum(), within(1e-3));
        }
      }
    }
  }

  /** With each neuron's sources in descending order. */
  private List<Network> descending(List<Network> networks) {
    return networks.stream().map(Network::wiring)
        .map(wiring -> Wiring.of(wiring.inputs(), wiring.outputs(), IntStream.range(0, wiring.neurons())
            .mapToObj(neuron -> IntStream.of(wiring.sourcesOf(neuron)).boxed().sorted(Comparator.reverseOrder())
                .mapToInt(source -> source).toArray())
            .toArray(int[][]::new)))
        .map(wiring -> Specimens.network(wiring, SUMS, SIGMOIDS, random)).toList();
  }

  @Test
  void eachLaneRunsItsOwnFunctionsAndMemory() {
    for (int trial = 0; trial < 10; trial++) {
      Wiring wiring = Specimens.withMemory(6, 3, 2, random);
      List<Network> networks = Stream
          .generate(() -> Specimens.network(wiring, WeightFunction.values(), Specimens.continuous(), random)).limit(16)
          .toList();
      Patterns steps = Specimens.patterns(3, 6, 0, random);
      float[][][] outputs = inLanes(networks, steps);
      for (int lane = 0; lane < networks.size(); lane++) {
        double[] values = new double[2 * wiring.nodes()];
        for (int step = 0; step < steps.rows(); step++) {
          int row = step;
          double[] expected = Reference.step(networks.get(lane), Reference.parameters(networks.get(lane)),
              Arrays.stream(steps.inputs()).mapToDouble(column -> column[row]).toArray(), values);
          for (int output = 0; output < 2; output++) {
            assertThat((double) outputs[lane][output][row]).isCloseTo(expected[output],
                within(1e-3 * (1 + Math.abs(expected[output]))));
          }
        }
      }
    }
  }

  @Test
  void innerProductsGiveTheBitsOfAPrediction() {
    for (NodeFunction function : NodeFunction.values()) {
      Network network =
          Specimens.network(Specimens.withMemory(9, 4, 2, random), SUMS, new NodeFunction[]{function}, random);
      Patterns steps = Specimens.patterns(5, 9, 0, random);
      float[][] predicted = ForwardPass.outputs(network, steps);
      float[][] inLane = inLanes(List.of(network), steps)[0];
      assertThat(inLane[0]).containsExactly(predicted[0], within(0f));
      assertThat(inLane[1]).containsExactly(predicted[1], within(0f));
    }
  }

  @Test
  void gruausSumCoversTheLastHundredStepsThatWereSurvived() {
    Environment task = new DoublePoleWithoutVelocities();
    // Around a controller that lasts, so that some fall early, some late and some never.
    List<Network> networks = Stream.generate(() -> {
      float[] weights = BALANCING.parameters().clone();
      weights[0] += random.nextFloat(-0.4f, 0.4f);
      weights[1] += random.nextFloat(-2, 2);
      return BALANCING.withParameters(weights);
    }).limit(24).toList();
    float[][] start = Starts.independent(task, 1, random);
    List<Episode> episodes =
        new Simulator(task, Workers.CALLER).play(networks, start, 300).stream().map(List::getFirst).toList();
    assertThat(episodes).anyMatch(episode -> episode.ended() && episode.steps() > 101)
        .anyMatch(episode -> !episode.ended())
        .anyMatch(episode -> episode.steps() < 100);
    for (int i = 0; i < networks.size(); i++) {
      int survived = episodes.get(i).survived();
      assertThat(episodes.get(i).recentReward()).isCloseTo(Recording.of(task, networks.get(i), start[0], 300).frames()
          .subList(Math.max(0, survived - 100), survived).stream().mapToDouble(Frame::reward).sum(), within(1e-6));
    }
  }

  @Test
  void anOutputThatOverflowsSpoilsTheEpisodeEvenWhereOnlyTheLargestCounts() {
    Environment task = new MountainCar();
    Network runaway = Network.ofInnerProducts(Wiring.of(2, 3, new int[]{5 + 2}, new int[0], new int[0]),
        new float[]{1e10f, 1, 0, 0}, random.draw(new NodeFunction[]{NodeFunction.IDENTITY_PLUS_BIAS}, 3));
    assertThat(task.meanFitness(
        new Simulator(task, Workers.CALLER).player(runaway).play(Starts.independent(task, 1, random), 10))).isNaN();
  }

  @Test
  void spreadStartsPutOneInEachPartOfARange() {
    assertThat(Arrays.stream(Starts.spread(new Pendulum(), 10, random)).map(start -> (int) ((start[1] + 1) * 5)))
        .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
  }

  @Test
  void aNetworkOfAnotherShapeIsRefused() {
    Environment task = new Pendulum();
    Network wide = Specimens.network(Wiring.layered(4, 1), SUMS, SIGMOIDS, random);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Simulator(task, Workers.CALLER).player(wide).play(Starts.spread(task, 1, random), 1));
  }

  /** As {@code [network][output][step]}. */
  private static float[][][] inLanes(List<Network> networks, Patterns steps) {
    Wiring wiring = networks.getFirst().wiring();
    Circuit circuit = new Circuit();
    int firstInput = circuit.addRegisters(wiring.inputs());
    LaneNetwork lanes = new LaneNetwork(LaneNetwork.Form.of(networks), circuit);
    Signal[] signals = lanes.outputs(circuit.registers(firstInput, wiring.inputs()));
    int[] exposed = Arrays.stream(signals).mapToInt(circuit::expose).toArray();
    int count = circuit.addRegisters(0);
    LaneProgram.Registers registers = circuit.compile().open();
    for (int lane = 0; lane < networks.size(); lane++) {
      registers.set(0, lane, new float[count]);
      registers.set(lanes.firstParameter(), lane, lanes.parameters(networks.get(lane)));
    }
    float[][][] outputs = new float[networks.size()][exposed.length][steps.rows()];
    for (int step = 0; step < steps.rows(); step++) {
      for (int lane = 0; lane < networks.size(); lane++) {
        for (int input = 0; input < wiring.inputs(); input++) {
          registers.set(firstInput + input, lane, new float[]{steps.inputs()[input][step]});
        }
      }
      registers.step();
      for (int lane = 0; lane < networks.size(); lane++) {
        for (int output = 0; output < exposed.length; output++) {
          outputs[lane][output][step] = registers.get(exposed[output], lane);
        }
      }
    }
    return outputs;
  }
}
