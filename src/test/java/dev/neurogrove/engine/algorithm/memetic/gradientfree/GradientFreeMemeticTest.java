package dev.neurogrove.engine.algorithm.memetic.gradientfree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.algorithm.memetic.MemeticArm;
import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Gene;
import dev.neurogrove.engine.algorithm.memetic.gradientfree.Topology.Reading;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Proposal;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Specimens;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.dataformat.cbor.CBORMapper;

/** On made-up costs, of which the method knows as little as of a client's. */
class GradientFreeMemeticTest {
  private static final Patterns STEPS = Specimens.patterns(24, 2, 0, RandomStream.of(1));
  private static final float[] X = STEPS.inputs()[0];
  private static final float[] Y = STEPS.inputs()[1];
  private static final CBORMapper CBOR = new CBORMapper();

  @Test
  void staysAtTheSmallestNetworkWhereThatIsEnough() {
    Network best = search("", true, 0.01, errorTo(t -> 2 * X[t] - Y[t])).getLast();
    assertThat(best.wiring().connections()).isEqualTo(2);
    assertThat(best.bias(0)).isZero();
  }

  @Test
  void growsMemoryAndNoNeuronForASumOverTime() {
    ToDoubleFunction<Network> error =
        errorTo(t -> IntStream.rangeClosed(0, t).mapToDouble(s -> X[s] * Math.pow(0.7, t - s)).sum());
    Network best = search("", true, 0.002, error).getLast();
    assertThat(error.applyAsDouble(best)).isLessThan(0.002);
    assertThat(best.wiring().hasMemory()).isTrue();
    assertThat(best.wiring().hiddenNeurons()).isZero();
  }

  @Test
  void growsNeuronsAndNoMemoryWhereThereAreNoSteps() {
    ToDoubleFunction<Network> error = errorTo(t -> X[t] * Y[t]);
    List<Network> front = search("", false, 0.005, error);
    assertThat(error.applyAsDouble(front.getLast())).isLessThan(0.005);
    assertThat(front).hasSizeGreaterThan(1).noneMatch(network -> network.wiring().hasMemory());
    assertThat(front.stream().map(network -> network.wiring().connections())).isSorted().doesNotHaveDuplicates();
    assertThat(front.reversed().stream().map(error::applyAsDouble)).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void prunesWhatItDoesNotNeed() {
    ToDoubleFunction<Network> error = errorTo(t -> 3 * Y[t]);
    Network smallest = search("effort: 0.1, without: ['growth']", false, 0, error).getFirst();
    assertThat(smallest.wiring().sources()).containsExactly(1);
    assertThat(error.applyAsDouble(smallest)).isLessThan(0.01);
  }

  @Test
  void neverProposesANetworkOverItsLimit() {
    for (int limit : new int[]{1, 5}) {
      search("effort: 0.1, maxConnections: " + limit, true, 0, network -> {
        assertThat(network.wiring().connections()).isLessThanOrEqualTo(limit);
        return errorTo(t -> X[t] * Y[t]).applyAsDouble(network);
      });
    }
  }

  @Test
  void outlastsCostsThatAreFlatOrAlwaysFail() {
    assertThat(search("effort: 0.05", true, -1, _ -> 0)).hasSize(1);
    assertThat(search("effort: 0.05", true, -1, _ -> Double.NaN)).hasSize(1);
  }

  @Test
  void noExtensionChangesWhatANetworkComputes() {
    RandomStream random = RandomStream.of(2);
    Topology topology =
        new Topology(2, 1, List.of(), List.of(new Gene(2, 0, Reading.VALUE), new Gene(2, 1, Reading.VALUE)));
    for (Extension extension : Extension.values()) {
      double[] point = topology.genes().stream().mapToDouble(_ -> 0.1 * random.nextGaussian()).toArray();
      Design design = new Design(topology, point);
      extension.apply(design, NodeFunction.TANH, random);
      assertThat(design.point().length).isGreaterThan(point.length);
      assertThat(ForwardPass.outputs(new Phenotypes(design.topology()).at(design.point()), STEPS)[0])
          .as("%s", extension)
          .containsExactly(ForwardPass.outputs(new Phenotypes(topology).at(point), STEPS)[0], within(1e-5f));
      topology = design.topology();
    }
  }

  private static ToDoubleFunction<Network> errorTo(IntToDoubleFunction target) {
    double[] wanted = IntStream.range(0, STEPS.rows()).mapToDouble(target).toArray();
    return network -> {
      float[] outputs = ForwardPass.outputs(network, STEPS)[0];
      return IntStream.range(0, wanted.length).mapToDouble(t -> Math.pow(outputs[t] - wanted[t], 2)).average()
          .orElseThrow();
    };
  }

  /** The front, once a cost is below the goal or the effort is spent. */
  private static List<Network> search(String settings, boolean steps, double goal, ToDoubleFunction<Network> cost) {
    Problem problem = new Problem(2, 1, steps ? Set.of(Problem.Trait.SEQUENTIAL) : Set.of(), null);
    return search(Searches.arm(MemeticArm.class, settings).prepare(problem, 7, Workers.CALLER), goal, cost);
  }

  /** Every tenth state goes through its stored form, so that all kinds of lineage do. */
  private static <S> List<Network> search(Algorithm<S> algorithm, double goal, ToDoubleFunction<Network> cost) {
    S state = answer(algorithm.start(), cost);
    for (int generation = 1; !algorithm.report(state).last()
        && !(algorithm.report(state).bestCost() < goal); generation++) {
      if (generation % 10 == 0) {
        S stored = CBOR.readValue(CBOR.writeValueAsBytes(state), algorithm.stateType());
        assertThat(CBOR.writeValueAsBytes(answer(algorithm.step(stored, generation), cost)))
            .isEqualTo(CBOR.writeValueAsBytes(answer(algorithm.step(state, generation), cost)));
      }
      state = answer(algorithm.step(state, generation), cost);
    }
    return algorithm.front(state);
  }

  private static <S> S answer(Proposal<S> proposal, ToDoubleFunction<Network> cost) {
    Proposal.Ask<S> ask = (Proposal.Ask<S>) proposal;
    return Searches.done(ask.tell().apply(IntStream.range(0, ask.networks().size())
        .mapToObj(i -> Cost.ofFitness(-cost.applyAsDouble(ask.networks().network(i)))).toArray(Cost[]::new)));
  }
}
