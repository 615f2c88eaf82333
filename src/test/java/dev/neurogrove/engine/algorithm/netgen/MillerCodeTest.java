package dev.neurogrove.engine.algorithm.netgen;

import static dev.neurogrove.engine.network.NodeFunction.BSB;
import static dev.neurogrove.engine.network.NodeFunction.ELLIOTT;
import static dev.neurogrove.engine.network.NodeFunction.IDENTITY;
import static dev.neurogrove.engine.network.NodeFunction.LOGISTIC;
import static dev.neurogrove.engine.network.NodeFunction.TANH;
import static dev.neurogrove.engine.network.NodeFunction.TANH_XDIV2;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.engine.training.Rprop;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The samples have three inputs. Numbers are written with their least significant bit first. */
class MillerCodeTest {

  private static final String HIGHEST = "1111111111 1111111111 1111111111";

  @Test
  void aNeuronWhoseMarkerIsOffTakesItsConnectionsWithIt() {
    Phenotype phenotype = decode("mode: 'fixedNon', hiddenLayers: [3]", Samples.NUMBER,
        HIGHEST + " 1 110  0 100  1 001  101 1111 01011 100111");

    assertThat(phenotype.wiring()).usingRecursiveComparison()
        .isEqualTo(Wiring.of(3, 1, new int[]{0, 2}, new int[]{1, 3}, new int[]{0, 3, 4}));
    assertThat(phenotype.activations()).containsExactly(BSB, ELLIOTT, IDENTITY);
  }

  @Test
  void fixedTopEvolvesTheActivationsOfTheStandardNetAndOfClassOutputs() {
    Phenotype phenotype = decode("mode: 'fixedTop', hiddenLayers: [1, 1]", Samples.CLASSES,
        HIGHEST + " 101 011  000 100 000");

    assertThat(phenotype.wiring()).usingRecursiveComparison().isEqualTo(Wiring.layered(3, 1, 1, 3));
    assertThat(phenotype.activations()).containsExactly(TANH, TANH_XDIV2, LOGISTIC, IDENTITY, LOGISTIC);
  }

  @Test
  void fixedActEvolvesTheStructureOfLogisticNeurons() {
    Phenotype phenotype = decode("mode: 'fixedAct', hiddenLayers: [1]", Samples.CLASSES,
        HIGHEST + " 1  000 0001 10001 000000");

    assertThat(phenotype.wiring()).usingRecursiveComparison()
        .isEqualTo(Wiring.of(3, 3, new int[0], new int[]{3}, new int[]{0, 4}, new int[0]));
    assertThat(phenotype.activations()).containsOnly(LOGISTIC);
  }

  @Test
  void fixedNetEvolvesOnlyTheLearningParameters() {
    Phenotype highest = decode("mode: 'fixedNet'", Samples.NUMBER, HIGHEST);
    Phenotype lowest = decode("mode: 'fixedNet'", Samples.NUMBER, "0000000000 0000000000 0000000000");
    Phenotype capped = decode("mode: 'fixedNet'", Samples.NUMBER, "1111111111 1000000000 0000000001");

    assertThat(highest.wiring().connections()).isEqualTo(3 * 16 + 16);
    assertThat(highest.rprop()).isEqualTo(new Rprop(1, 50));
    assertThat(lowest.rprop()).isEqualTo(new Rprop(1f / 1024, 50f / 1024));
    assertThat(capped.rprop()).isEqualTo(new Rprop(100f / 1024, 100f / 1024));
    assertThat(Stream.of(lowest, capped, highest).map(Phenotype::epochs)).containsExactly(1, 501, 1000);
  }

  @Test
  void theFirstPopulationHasTheDensityAskedFor() {
    MillerCode code = code("initialDensity: 0.7", Samples.NUMBER);
    RandomStream random = RandomStream.of(1);
    double hidden = 0;
    double density = 0;
    for (int draw = 0; draw < 500; draw++) {
      Wiring wiring = code.decode(code.random(random)).wiring();
      hidden += wiring.hiddenNeurons() / 500.0;
      density += wiring.connections() / (wiring.neurons() * (wiring.neurons() + 5) / 2.0) / 500;
    }
    assertThat(hidden).isCloseTo(0.7 * 16, within(0.3));
    assertThat(density).isCloseTo(0.7, within(0.01));
  }

  private static Phenotype decode(String settings, Samples sample, String text) {
    String digits = text.replace(" ", "");
    MillerCode code = code(settings, sample);
    assertThat(code.length()).isEqualTo(digits.length());
    BitSet bits = new BitSet();
    for (int bit = 0; bit < digits.length(); bit++) {
      bits.set(bit, digits.charAt(bit) == '1');
    }
    return code.decode(bits);
  }

  @Test
  void everyActivationIsAsLikelyAsAnyOtherInTheFirstPopulation() {
    NetgenArm arm = Searches.arm(NetgenArm.class, "mode: 'fixedTop'");
    RandomStream random = RandomStream.of(2);
    List<NodeFunction> drawn = new ArrayList<>();
    for (int run = 0; run < 1000; run++) {
      MillerCode code = new MillerCode(arm, Samples.CLASSES.training(), random);
      Collections.addAll(drawn, code.decode(code.random(random)).activations());
    }

    assertThat(arm.activations()).allSatisfy(activation -> assertThat(
        (double) Collections.frequency(drawn, activation) / drawn.size()).isCloseTo(1.0 / 7, within(0.01)));
  }

  private static MillerCode code(String settings, Samples sample) {
    return new MillerCode(Searches.arm(NetgenArm.class, settings), sample.training(), RandomStream.of(1));
  }
}
