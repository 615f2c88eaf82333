package dev.neurogrove.engine.algorithm.memetic;
import static dev.neurogrove.engine.fitness.Measures.ERROR;
import static dev.neurogrove.engine.fitness.Measures.TEST_ERROR;
import static dev.neurogrove.engine.fitness.Measures.TRAIN_ERROR;
import static dev.neurogrove.engine.fitness.Measures.VALIDATION_ERROR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.algorithm.Samples;
import dev.neurogrove.engine.algorithm.Searches;
import dev.neurogrove.engine.algorithm.Searches.Finished;
import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.data.TrainingData;
import dev.neurogrove.engine.evolution.Outcome;
import dev.neurogrove.engine.evolution.Outcome.Scored;
import dev.neurogrove.engine.evolution.StopReason;
import dev.neurogrove.engine.network.Footprint;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class MemeticTest {

  private static final Head NUMBER = new Head.Numeric(0, 0, 1);
  private static final Head TWO_CLASSES = new Head.Classes(0, 1);

  @Test
  void fitsASmoothFunctionCloselyAndKeepsAFrontThatHoldsItsResult() {
    Outcome outcome = run("effort: 0.1", table(300, 2, NUMBER, x -> Math.sin(2 * x[0]) * x[1])).outcome();

    assertThat(outcome.best().scores().test().get(ERROR)).isLessThan(0.03);
    assertThat(outcome.front()).hasSizeGreaterThan(3).extracting(Scored::network).contains(outcome.best().network());
    assertThat(outcome.front()).extracting(model -> model.network().wiring().connections()).isSorted()
        .doesNotHaveDuplicates();
    assertThat(outcome.front().reversed()).extracting(Scored::estimatedError).isSorted();
  }

  @Test
  void dropsInputsThatSayNothingAndKnowsItsOwnError() {
    RandomStream noise = RandomStream.of(9);

    Scored best = run("effort: 0.1", table(300, 12, NUMBER, x -> Math.abs(x[0]) + x[1] + 0.4 * noise.nextGaussian()))
        .outcome().best();

    assertThat(Arrays.stream(best.network().wiring().sources()).filter(node -> node < 12).distinct()).contains(0, 1)
        .hasSizeLessThan(7);
    // The noise alone gives 0.34.
    assertThat(best.scores().test().get(ERROR)).isLessThan(0.38);
    assertThat(best.estimatedError()).isCloseTo(best.scores().test().get(ERROR), within(0.04));
  }

  @Test
  void doesNotBelieveThatItHasLearnedCoinFlips() {
    RandomStream coin = RandomStream.of(4);

    Scored best = run("effort: 0.05", table(200, 8, TWO_CLASSES, _ -> coin.nextInt(2))).outcome().best();

    assertThat(best.estimatedError()).isGreaterThan(0.38);
    assertThat(best.network().wiring().connections()).isLessThan(25);
  }

  @Test
  void itsLogOddsAreThoseOfTheClasses() {
    RandomStream coin = RandomStream.of(6);
    SplitData data = table(1500, 2, TWO_CLASSES, x -> coin.chance(1 / (1 + Math.exp(-2 * x[0]))) ? 1 : 0);

    Network network = run("effort: 0.02", data).outcome().best().network();

    assertThat(network.logits()).isTrue();
    assertThat(ForwardPass.outputs(network, new Patterns(3, new float[][]{{-0.75f, 0, 0.75f}, {0, 0, 0}}, null))[0])
        .containsExactly(new float[]{-1.5f, 0, 1.5f}, within(0.35f));
  }

  @Test
  void learnsATruthTableThatIsTooSmallToHoldRowsOut() {
    Patterns xor = new Patterns(4, new float[][]{{-1, -1, 1, 1}, {-1, 1, -1, 1}}, new float[][]{{0, 1, 1, 0}});

    Scored best = run("effort: 0.02", withoutValidation(xor, TWO_CLASSES)).outcome().best();

    assertThat(best.scores().train().get(ERROR)).isZero();
    assertThat(best.estimatedError()).isNull();
  }

  /** The inputs and the noise all drift, so that the inputs tell the time and the time tells the noise. */
  @Test
  void doesNotLearnARowFromItsNeighboursInTime() {
    RandomStream random = RandomStream.of(3);
    float[][] inputs = Stream.generate(() -> drifting(3000, random)).limit(5).toArray(float[][]::new);
    float[] target = drifting(3000, random);
    for (int row = 0; row < target.length; row++) {
      target[row] = 0.6f * target[row] + 0.8f * inputs[0][row];
    }
    Patterns all = new Patterns(3000, inputs, new float[][]{target});
    TrainingData past =
        new TrainingData(all.select(IntStream.range(0, 600).toArray()), all.select(new int[0]), List.of(NUMBER), true);

    Scored best =
        run("effort: 0.02", new SplitData(past, all.select(IntStream.range(600, 3000).toArray()))).outcome().best();

    // The noise alone gives 0.6.
    assertThat(best.estimatedError()).isGreaterThan(0.5);
    assertThat(best.scores().test().get(ERROR)).isLessThan(0.8);
  }

  @ParameterizedTest
  @CsvSource({"1e4, false", "-Infinity, false", "1000, true"})
  void isNotLedAstrayByOneWildRow(float wild, boolean inTraining) {
    SplitData data = Samples.NUMBER.data();
    double usual = run("effort: 0.01", data).last().value(TEST_ERROR);
    Patterns train = data.training().train().select(IntStream.range(0, data.training().train().rows()).toArray());
    Patterns validation = Samples.NUMBER.rows(37, 2);
    (inTraining ? train : validation).inputs()[0][5] = wild;
    TrainingData spoilt = new TrainingData(train, validation, data.training().heads());

    Scored best = run("effort: 0.01", new SplitData(spoilt, data.test())).outcome().best();

    assertThat(best.scores().test().get(ERROR)).isLessThan(usual + 0.1);
    assertThat(best.estimatedError()).isLessThan(usual + 0.2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void givesAnErrorForTheValidationRowsOnlyIfTheyAreUnseen(boolean learned) {
    Finished run = run("effort: 0.002, learnValidationRows: " + learned, Samples.NUMBER.data());

    assertThat(run.generations()).allMatch(generation -> Double.isNaN(generation.value(VALIDATION_ERROR)) == learned);
    assertThat(run.outcome().front()).extracting(scored -> scored.scores().validation())
        .allMatch(score -> score.fields().get("rows").equals(37) && (score.get(ERROR) == null) == learned);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 25})
  void getsThroughRowsThatAreAllAlike(int rows) {
    Patterns alike = new Patterns(rows, new float[2][rows], new float[1][rows]);

    assertThat(run("effort: 0.002", withoutValidation(alike, TWO_CLASSES)).last().value(TRAIN_ERROR)).isZero();
  }

  @Test
  void leavesTheValidationRowsAloneOnlyWhenAskedTo() {
    SplitData usual = Samples.NUMBER.data();
    SplitData other = new SplitData(
        new TrainingData(usual.training().train(), Samples.NUMBER.rows(20, 9), usual.training().heads()), usual.test());

    assertThat(parameters("learnValidationRows: false", other))
        .isEqualTo(parameters("learnValidationRows: false", usual));
    assertThat(parameters("learnValidationRows: true", other))
        .isNotEqualTo(parameters("learnValidationRows: true", usual));
  }

  @ParameterizedTest
  @EnumSource(names = "FOREST", mode = EnumSource.Mode.EXCLUDE)
  void everyIngredientCanBeLeftOutAndIsMissed(Ingredient ingredient) {
    RandomStream coin = RandomStream.of(2);
    SplitData data = table(120, 8, TWO_CLASSES, x -> x[0] * x[1] > 0 != coin.chance(0.1) ? 1 : 0);

    assertThat(run("effort: 0.01, without: [" + JsonMapper.shared().writeValueAsString(ingredient) + "]", data)
        .fingerprint()).isNotEqualTo(run("effort: 0.01", data).fingerprint());
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "{evaluations: 1}"})
  void keepsToTheLimitsOnSizeAndFunctionsWheneverItEnds(String stop) {
    Outcome outcome =
        run("effort: 0.01, maxConnections: 8, maxInputs: 2, maxBytes: 90, nodeFunctions: ['sine'], stop: " + stop,
            Samples.CLASSES.data()).outcome();

    assertThat(outcome.front()).isNotEmpty().allSatisfy(model -> {
      assertThat(model.network().wiring().connections()).isLessThanOrEqualTo(8);
      assertThat(Student.usedInputs(model.network().wiring())).isLessThanOrEqualTo(2);
      assertThat(Footprint.of(model.network().wiring()).bytes()).isLessThanOrEqualTo(90);
      assertThat(Arrays.copyOf(model.network().nodeFunctions(), model.network().wiring().hiddenNeurons()))
          .allMatch(NodeFunction.SINE::equals);
    });
  }

  @Test
  void theTeachersGenerationsDoNotCountAsOnesWithoutImprovement() {
    Finished run = run("effort: 0.2, stop: {generationsWithoutImprovement: 1}",
        table(300, 3, TWO_CLASSES, x -> x[0] + x[1] > 0 ? 1 : 0));

    assertThat(run.reason()).isEqualTo(StopReason.NO_IMPROVEMENT);
    assertThat(run.last().generation()).isGreaterThan(Budget.lastTeacherGeneration(0.2) + 1);
  }

  /** A teacher has thousands of connections here, and fits the training rows at once. */
  @ParameterizedTest
  @CsvSource({"targetError: 0.08, 30", "evaluations: 1, 400"})
  void aStopRuleGivesASmallNetworkThatHasLearned(String rule, int mostConnections) {
    SplitData data = table(300, 30, TWO_CLASSES, x -> Math.abs(x[0]) + x[1] > 0.9 ? 1 : 0);

    Finished run = run("effort: 0.5, stop: {" + rule + "}", data);

    assertThat(run.reason()).isNotEqualTo(StopReason.COMPLETED);
    assertThat(run.outcome().best().network().wiring().connections()).isLessThanOrEqualTo(mostConnections);
    assertThat(run.last().value(TEST_ERROR)).isLessThan(0.15);
  }

  private static float[] parameters(String settings, SplitData data) {
    return run("effort: 0.002, " + settings, data).outcome().best().network()
        .parameters();
  }

  private static Finished run(String settings, SplitData data) {
    return Searches.run(Searches.arm(MemeticArm.class, settings), data, 1);
  }

  private static float[] drifting(int rows, RandomStream random) {
    float[] values = new float[rows];
    for (int row = 1; row < rows; row++) {
      values[row] = (float) (0.96 * values[row - 1] + 0.28 * random.nextGaussian());
    }
    return values;
  }

  private static SplitData withoutValidation(Patterns rows, Head head) {
    return new SplitData(new TrainingData(rows, rows.select(new int[0]), List.of(head)), rows);
  }

  /** Inputs of deviation 1, no validation rows, and 2,000 test rows. */
  private static SplitData table(int rows, int inputs, Head head, ToDoubleFunction<double[]> target) {
    RandomStream random = RandomStream.of(rows);
    Patterns all = new Patterns(rows + 2000, new float[inputs][rows + 2000], new float[1][rows + 2000]);
    for (int row = 0; row < all.rows(); row++) {
      double[] x = new double[inputs];
      for (int input = 0; input < inputs; input++) {
        all.inputs()[input][row] = random.nextFloat(-1.73f, 1.73f);
        x[input] = all.inputs()[input][row];
      }
      all.targets()[0][row] = (float) target.applyAsDouble(x);
    }
    return new SplitData(withoutValidation(all.select(IntStream.range(0, rows).toArray()), head).training(),
        all.select(IntStream.range(rows, all.rows()).toArray()));
  }
}
