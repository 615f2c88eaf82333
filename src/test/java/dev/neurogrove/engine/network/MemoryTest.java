package dev.neurogrove.engine.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class MemoryTest {

  @Test
  void aNeuronThatReadsItselfAddsUpItsInputs() {
    Network sum = Network.ofInnerProducts(Wiring.of(1, 1, new int[]{0, 3}), new float[]{1, 1, 0},
        new NodeFunction[]{NodeFunction.IDENTITY});
    assertThat(ForwardPass.outputs(sum, new Patterns(4, new float[][]{{1, 2, 3, 4}}, new float[0][]))[0])
        .containsExactly(1, 3, 6, 10);
  }

  @Test
  void aNeuronThatIsOnlyReadLateIsLive() {
    Wiring wiring = Wiring.of(2, 1, new int[]{0}, new int[]{1}, new int[]{5 + 2});
    assertThat(wiring.liveNodes()).containsExactly(true, false, true, false, true);
  }

  @Test
  void randomNetworksFollowTheReferenceStepByStep() {
    NodeFunction[] bounded = {NodeFunction.TANH, NodeFunction.LOGISTIC, NodeFunction.GAUSSIAN, NodeFunction.ELLIOTT};
    for (int seed = 0; seed < 30; seed++) {
      RandomStream random = RandomStream.of(seed);
      Network network =
          Specimens.network(Specimens.withMemory(3, seed % 6, 2, random), WeightFunction.values(), bounded, random);
      Patterns steps = Specimens.patterns(6, 3, 0, random);
      float[][] outputs = ForwardPass.outputs(network, steps);
      double[] values = new double[2 * network.wiring().nodes()];
      for (int step = 0; step < steps.rows(); step++) {
        int row = step;
        double[] inputs = Arrays.stream(steps.inputs()).mapToDouble(column -> column[row]).toArray();
        assertThat(new double[]{outputs[0][row], outputs[1][row]})
            .containsExactly(Reference.step(network, Reference.parameters(network), inputs, values), within(1e-3));
      }
    }
  }

  @Test
  void passesOverRowsSideBySideRefuseMemory() {
    assertThatIllegalArgumentException().isThrownBy(() -> new ForwardPass(Wiring.of(1, 1, new int[]{2}), 1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Wiring.of(1, 1, new int[]{4}));
  }
}
