package dev.neurogrove.engine.algorithm;

import static dev.neurogrove.engine.algorithm.Searches.finish;
import static org.assertj.core.api.Assertions.assertThat;

import dev.neurogrove.engine.algorithm.AlgorithmContractTest.Tripwire;
import dev.neurogrove.engine.algorithm.Searches.Finished;
import dev.neurogrove.engine.environments.Environment;
import dev.neurogrove.engine.environments.Environments;
import dev.neurogrove.engine.evolution.Arm;
import dev.neurogrove.engine.evolution.Checkpoint;
import dev.neurogrove.engine.evolution.Search;
import dev.neurogrove.engine.fitness.Measures;
import dev.neurogrove.engine.fitness.environment.EnvironmentFitness;
import dev.neurogrove.engine.parallel.Workers;
import dev.neurogrove.runs.execution.Checkpoints;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every algorithm that needs no gradient must do in a simulator. */
@ParameterizedClass
@MethodSource("arms")
class ControlContractTest {
  private static final long SEED = 11;
  private static final Environment NOISY = Environments.named("mountain-car").orElseThrow();

  @Parameter
  Arm arm;

  static Stream<Named<Arm>> arms() {
    return ContractArms.all().stream().filter(arm -> !arm.needsGradients() && arm.name().equals(arm.algorithm()))
        .map(arm -> Named.of(arm.name(), arm));
  }

  static Search<?> search(Arm arm, Environment task, long seed, Workers workers) {
    return search(arm, task, task.hasRandomStarts() ? 2 : 1, seed, workers);
  }

  private static Search<?> search(Arm arm, Environment task, int episodes, long seed, Workers workers) {
    return Search.of(arm, new EnvironmentFitness(task, episodes, false, seed, workers), seed, workers);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pendulum", "double-pole-no-velocities"})
  void improvesAndResumesFromAStoredCheckpointAtEveryGeneration(String name) {
    Supplier<Search<?>> fresh = () -> search(arm, Environments.named(name).orElseThrow(), SEED, Workers.CALLER);
    Finished unbroken = finish(fresh.get(), null);
    assertThat(unbroken.generations().stream().map(generation -> generation.value(Measures.TRAIN_FITNESS))).isSorted();
    assertThat(unbroken.outcome().best().scores().train().get(Measures.FITNESS))
        .isEqualTo(unbroken.last().value(Measures.TRAIN_FITNESS))
        .isGreaterThan(unbroken.generations().getFirst().value(Measures.MEAN_FITNESS));
    assertThat(hop(fresh.get(), fresh, null)).isEqualTo(unbroken.fingerprint());
  }

  /** With enough episodes that a generation is split between threads. */
  @Test
  void givesTheSameBitsOnSeveralThreads() {
    Environment task = Environments.named("pendulum").orElseThrow();
    Arm brief = ContractArms.with(arm, "stop: {evaluations: 1}");
    assertThat(finish(search(brief, task, 400, SEED, new ManyThreads()), null).fingerprint())
        .isEqualTo(finish(search(brief, task, 400, SEED, Workers.CALLER), null).fingerprint());
  }

  @Test
  void goesOnFromAnUnchangedStateAfterAnInterrupt() {
    AlgorithmContractTest.checkStatesStayWhole(search(arm, NOISY, SEED, Workers.CALLER));
    Tripwire tripwire = new Tripwire();
    assertThat(AlgorithmContractTest.interruptEveryGeneration(search(arm, NOISY, SEED, tripwire), tripwire))
        .isEqualTo(finish(search(arm, NOISY, SEED, Workers.CALLER), null).fingerprint());
  }

  /** Each generation is worked out by a new search, which has only the bytes that the one before it left. */
  private static <S> String hop(Search<S> search, Supplier<Search<?>> fresh, byte[] stored) {
    Checkpoint<S> at = stored == null ? null : Checkpoints.decode(stored, search.stateType());
    return at != null && search.stopReason(at) != null
        ? search.outcome(at).fingerprint()
        : hop(fresh.get(), fresh, Checkpoints.encode(search.advance(at)));
  }
}
