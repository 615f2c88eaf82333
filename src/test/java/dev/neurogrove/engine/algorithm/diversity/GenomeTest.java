package dev.neurogrove.engine.algorithm.diversity;

import static dev.neurogrove.engine.network.NodeFunction.GAUSSIAN;
import static dev.neurogrove.engine.network.NodeFunction.IDENTITY_PLUS_BIAS;
import static dev.neurogrove.engine.network.NodeFunction.SIGMOID;
import static dev.neurogrove.engine.network.NodeFunction.TANH;
import static dev.neurogrove.engine.network.NodeFunction.THRESHOLDED_GAUSSIAN;
import static dev.neurogrove.engine.network.WeightFunction.INNER_PRODUCT;
import static dev.neurogrove.engine.network.WeightFunction.MAXIMUM;
import static dev.neurogrove.engine.network.WeightFunction.MINIMUM;
import static dev.neurogrove.engine.network.WeightFunction.SUBTRACTIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.algorithm.sedeenn.SedeennArm;
import dev.neurogrove.engine.fitness.Cost;
import dev.neurogrove.engine.fitness.Problem;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.random.RandomStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** On a 3-2-1 network, which has eight weights and three neurons. */
class GenomeTest {

  private static final Problem PROBLEM = Searches.problem(Samples.NUMBER.training());

  @Test
  void a1ChoosesFunctionsForEachNeuron() {
    Network network = Genome.inOnePiece(arm("architecture: 'A1'"), PROBLEM, 7).decode(new float[]{
        .1f, .2f, .3f, .4f, .5f, .6f, .7f, .8f,
        -1, 0, 1,
        -2, 0, 0.5f,
        -2, 0, 2,
        -1.21f, -1.19f, 2});

    assertThat(network.parameters()).containsExactly(.1f, .2f, .3f, .4f, .5f, .6f, .7f, .8f, -1, 0, 1);
    assertThat(network.shapes()).containsExactly(2.1f, 0.1f, 0.6f);
    assertThat(network.weightFunctions()).containsExactly(INNER_PRODUCT, SUBTRACTIVE, MAXIMUM);
    assertThat(network.nodeFunctions()).containsExactly(IDENTITY_PLUS_BIAS, SIGMOID, THRESHOLDED_GAUSSIAN);
  }

  @Test
  void a2ChoosesForEachLayerFromTheArmsOwnLists() {
    SedeennArm arm = arm(
        "architecture: 'A2', weightFunctions: ['maximum', 'minimum'], nodeFunctions: ['tanh', 'gaussian']");
    float[] genes = new float[8 + 3 + 3 + 2 + 2];
    System.arraycopy(new float[]{-0.01f, 0.01f, 1, -1}, 0, genes, 14, 4);

    Network network = Genome.inOnePiece(arm, PROBLEM, 7).decode(genes);

    assertThat(network.weightFunctions()).containsExactly(MAXIMUM, MAXIMUM, MINIMUM);
    assertThat(network.nodeFunctions()).containsExactly(GAUSSIAN, GAUSSIAN, TANH);
  }

  @Test
  void a3KeepsItsOneChoiceInTheFirstLayer() {
    Genome genome = Genome.byLayer(arm("architecture: 'A3'"), PROBLEM, 7);

    Network network = genome.decode(new float[]{.1f, .2f, .3f, .4f, .5f, .6f, -1, 0, 1, 1, 2, 1},
        new float[]{.7f, .8f, 1, -2});

    assertThat(genome.segments()).extracting(Segment::length).containsExactly(12, 4);
    assertThat(network.parameters()).containsExactly(.1f, .2f, .3f, .4f, .5f, .6f, .7f, .8f, -1, 0, 1);
    assertThat(network.shapes()).containsExactly(1.1f, 1.1f, 2.1f);
    assertThat(network.weightFunctions()).containsExactly(MAXIMUM, MAXIMUM, MAXIMUM);
    assertThat(network.nodeFunctions()).containsExactly(TANH, TANH, TANH);
  }

  @Test
  void layerChangeIsTheMeanOverEachLayersGenesWhenTheChampionChanges() {
    Genome genome = Genome.inOnePiece(arm("architecture: 'A1'"), PROBLEM, 7);
    float[][] moved = {{
        .7f, 0, 0, 0, 0, -.7f, 0, .3f,
        0, .7f, .3f,
        0, 0, -.3f,
        .7f, 0, 0,
        0, 0, .9f}};

    Champion first = Champion.after(null, new float[1][20], new Cost(0.5, 1), genome);
    Champion second = Champion.after(first, moved, new Cost(0.5, 0.9), genome);
    Champion held = Champion.after(second, new float[1][20], new Cost(0.5, 0.9), genome);

    assertThat(first.layerChange()).containsExactly(0, 0);
    assertThat(second.layerChange()).containsExactly(new float[]{2.8f / 14, 1.8f / 6}, within(1e-6f));
    assertThat(held.layerChange()).containsExactly(0, 0);
    assertThat(held.network()).isSameAs(second.network());
  }

  private static SedeennArm arm(String settings) {
    return Searches.arm(SedeennArm.class, "hiddenLayers: [2], " + settings);
  }

  @Test
  void aDrawnPairOfFunctionsBelongsToTheRunAndNoGeneChangesIt() {
    Set<List<Object>> pairs = new HashSet<>();
    RandomStream random = RandomStream.of(1);
    for (long seed = 0; seed < 400; seed++) {
      Genome genome = Genome.inOnePiece(Searches.arm(SedeennArm.class, "architecture: 'A3', functionChoice: 'drawn'"),
          PROBLEM, seed);
      Set<List<Object>> ofRun = new HashSet<>();
      for (int solution = 0; solution < 5; solution++) {
        Network network = genome.decode(genome.segments().getFirst().random(random));
        ofRun.add(List.of(network.weightFunctions()[solution], network.nodeFunctions()[solution]));
      }
      assertThat(ofRun).hasSize(1);
      pairs.addAll(ofRun);
    }
    assertThat(pairs).hasSize(7 * 5);
  }
}
