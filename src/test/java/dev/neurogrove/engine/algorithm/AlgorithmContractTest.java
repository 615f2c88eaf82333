package dev.neurogrove.engine.algorithm;
import static dev.neurogrove.engine.algorithm.Searches.finish;
import static dev.neurogrove.engine.algorithm.Searches.run;
import static dev.neurogrove.engine.fitness.Measures.BEST_COST;
import static dev.neurogrove.engine.fitness.Measures.ERROR;
import static dev.neurogrove.engine.fitness.Measures.MEAN_COST;
import static dev.neurogrove.engine.fitness.Measures.TEST_ERROR;
import static dev.neurogrove.engine.fitness.Measures.TRAIN_ERROR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.neurogrove.engine.algorithm.Searches.Finished;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.data.SplitData;
import dev.neurogrove.engine.evolution.Algorithm;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.Checkpoint;
import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.engine.evolution.StopReason;
import dev.neurogrove.engine.parallel.RunInterrupted;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.runs.execution.Checkpoints;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What every algorithm in {@link Algorithms} must do. */
@ParameterizedClass
@MethodSource("arms")
class AlgorithmContractTest {

  private static final long SEED = 11;
  private static final SplitData DATA = Samples.CLASSES.data();

  @Parameter
  Arm arm;

  static Stream<Named<Arm>> arms() {
    return ContractArms.all().stream().map(arm -> Named.of(arm.name(), arm));
  }

  @ParameterizedTest
  @EnumSource
  void learnsEveryKindOfTarget(Samples sample) {
    assertThat(arm.objections(sample.shape())).isEmpty();

    Finished run = run(arm, sample.data(), SEED);

    assertThat(run.reason()).isEqualTo(StopReason.COMPLETED);
    assertThat(run.last().generation()).isEqualTo(arm.lastGeneration(sample.shape()));
    assertThat(run.generations()).extracting(Generation::evaluations).isSorted().doesNotHaveDuplicates();
    assertThat(run.generations()).allMatch(generation -> generation.value(BEST_COST) <= generation.value(MEAN_COST));
    // An algorithm with stages may estimate its cost anew in each, so a lower training error counts too.
    Generation first = run.generations().getFirst();
    assertThat(run.generations())
        .anyMatch(later -> later.value(BEST_COST) < first.value(BEST_COST)
            || later.value(TRAIN_ERROR) < first.value(TRAIN_ERROR));
    assertThat(run.outcome().best().scores().train().get(ERROR)).isEqualTo(run.last().value(TRAIN_ERROR));
    assertThat(run.outcome().best().scores().test().get(ERROR)).isEqualTo(run.last().value(TEST_ERROR));
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSES", "NUMBER"})
  void itsAlgorithmBeatsARandomSearchAtEqualEvaluations(Samples sample) {
    assertThat(RandomSearch.errorShare(ContractArms.learner(arm), sample)).isLessThan(RandomSearch.SHARE_TO_BEAT);
  }

  @Test
  void dependsOnTheSeed() {
    assertThat(run(arm, DATA, SEED).fingerprint()).isNotEqualTo(run(arm, DATA, SEED + 1).fingerprint());
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSES", "SEVERAL_NUMBERS"})
  void givesTheSameBitsOnSeveralThreads(Samples sample) {
    Finished shared = finish(Searches.of(arm, sample.data(), SEED, new ManyThreads()), null);

    assertThat(shared.fingerprint()).isEqualTo(run(arm, sample.data(), SEED).fingerprint());
  }

  @Test
  void resumesFromAStoredCheckpointAtEveryGeneration() {
    String unbroken = run(arm, DATA, SEED).fingerprint();

    assertThat(hopFromSearchToSearch(Searches.of(arm, DATA, SEED, Workers.CALLER), arm, null)).isEqualTo(unbroken);
  }

  @Test
  void aLongerRunGoesOnFromTheEndOfAShorterOneIfItSaysSo() {
    String setting = arm.lengthSetting();
    Arm longer = setting == null
        ? arm
        : ContractArms.with(arm, setting + ": " + 2 * Searches.JSON.valueToTree(arm).get(setting).asLong());

    assertThat(hopFromSearchToSearch(Searches.of(longer, DATA, SEED, Workers.CALLER), longer,
        lastCheckpoint(Searches.of(arm, DATA, SEED, Workers.CALLER)))).isEqualTo(run(longer, DATA, SEED).fingerprint());
  }

  private static <S> byte[] lastCheckpoint(Search<S> search) {
    Checkpoint<S> at = search.advance(null);
    while (search.stopReason(at) == null) {
      at = search.advance(at);
    }
    return Checkpoints.encode(at);
  }

  @Test
  void neverChangesAnEarlierState() {
    checkStatesStayWhole(Searches.of(arm, DATA, SEED, Workers.CALLER));
  }

  @Test
  void goesOnFromTheEarlierStateAfterAnInterrupt() {
    Tripwire tripwire = new Tripwire();

    String interrupted = interruptEveryGeneration(Searches.of(arm, DATA, SEED, tripwire), tripwire);

    assertThat(interrupted).isEqualTo(run(arm, DATA, SEED).fingerprint());
  }

  @Test
  void testRowsChangeNothingButTestErrors() {
    Finished usual = run(arm, DATA, SEED);
    Patterns mislabelled = new Patterns(50, Samples.CLASSES.rows(50, 8).inputs(),
        Samples.CLASSES.rows(50, 9).targets());

    Finished other = run(arm, new SplitData(DATA.training(), mislabelled), SEED);

    assertThat(other.last().value(TEST_ERROR)).isNotEqualTo(usual.last().value(TEST_ERROR));
    assertThat(allButTestErrors(other)).isEqualTo(allButTestErrors(usual));
    assertThat(other.outcome().best().network()).usingRecursiveComparison()
        .isEqualTo(usual.outcome().best().network());
  }

  @Test
  void obeysEachStopRule() {
    List<Generation> whole = run(arm, DATA, SEED).generations();
    Generation third = whole.get(2);
    int firstAsGood =
        whole.stream().filter(g -> g.value(TRAIN_ERROR) <= third.value(TRAIN_ERROR)).findFirst().orElseThrow()
            .generation();

    assertStops("evaluations: " + third.evaluations(), StopReason.EVALUATIONS, 2);
    assertStops("targetError: " + third.value(TRAIN_ERROR), StopReason.TARGET_ERROR, firstAsGood);
    assertStops("seconds: 1e-9", StopReason.SECONDS, 0);
    int stopgaps = generationsWithStopgap(arm.prepare(Searches.problem(DATA.training()), SEED, Workers.CALLER));
    OptionalInt stale = IntStream.range(stopgaps + 1, whole.size())
        .filter(g -> whole.get(g).value(BEST_COST) >= whole.get(g - 1).value(BEST_COST)).findFirst();
    assertStops("generationsWithoutImprovement: 1",
        stale.isPresent() ? StopReason.NO_IMPROVEMENT : StopReason.COMPLETED, stale.orElse(whole.size() - 1));
  }

  private static <S> int generationsWithStopgap(Algorithm<S> algorithm) {
    int count = 0;
    for (S state = Searches.answer(algorithm.start(), DATA.training()); algorithm.hasOnlyStopgap(state);) {
      state = Searches.answer(algorithm.step(state, ++count), DATA.training());
    }
    return count;
  }

  private static List<String> allButTestErrors(Finished run) {
    return run.generations().stream().flatMap(generation -> generation.all().stream())
        .filter(measurement -> !measurement.name().equals(TEST_ERROR.name()))
        .map(measurement -> measurement.name() + measurement.shown()).toList();
  }

  private void assertStops(String rule, StopReason reason, int generation) {
    Finished run = run(ContractArms.with(arm, "stop: {" + rule + "}"), DATA, SEED);
    assertThat(run.reason()).isEqualTo(reason);
    assertThat(run.last().generation()).as(rule).isEqualTo(generation);
  }

  /** Each generation is worked out by a new search, which has only the bytes that the one before it left. */
  private static <S> String hopFromSearchToSearch(Search<S> search, Arm arm, byte[] stored) {
    Checkpoint<S> at = stored == null ? null : Checkpoints.decode(stored, search.stateType());
    if (at != null && search.stopReason(at) != null) {
      return search.outcome(at).fingerprint();
    }
    return hopFromSearchToSearch(Searches.of(arm, DATA, SEED, Workers.CALLER), arm,
        Checkpoints.encode(search.advance(at)));
  }

  static <S> void checkStatesStayWhole(Search<S> search) {
    Checkpoint<S> early = search.advance(search.advance(null));
    byte[] before = Checkpoints.encode(early);
    finish(search, early);
    assertThat(Checkpoints.encode(early)).isEqualTo(before);
  }

  /** Breaks each generation off at its first, middle and last look for an interrupt, and then lets it finish. */
  static <S> String interruptEveryGeneration(Search<S> search, Tripwire tripwire) {
    Checkpoint<S> at = search.advance(null);
    while (search.stopReason(at) == null) {
      Checkpoint<S> from = at;
      // The first time also scores a new best network, which is remembered, so the looks are counted the second time.
      search.advance(from);
      tripwire.tripAt(Integer.MAX_VALUE);
      search.advance(from);
      int looks = tripwire.looks;
      for (int look : new int[]{1, (looks + 1) / 2, looks}) {
        tripwire.tripAt(look);
        assertThatThrownBy(() -> search.advance(from)).isInstanceOf(RunInterrupted.class);
      }
      tripwire.tripAt(Integer.MAX_VALUE);
      at = search.advance(from);
    }
    return search.outcome(at).fingerprint();
  }

  static final class Tripwire implements Workers {

    private int looks;
    private int trip = Integer.MAX_VALUE;

    void tripAt(int look) {
      looks = 0;
      trip = look;
    }

    @Override
    public void forEach(int count, IntConsumer task) {
      CALLER.forEach(count, task);
    }

    @Override
    public void checkInterrupted() {
      if (++looks >= trip) {
        throw new RunInterrupted();
      }
    }
  }
}
