package dev.neurogrove.experiments.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.Measures;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TraceTest {

  @Test
  void aGenerationThatOverflowedCountsWithTheWorstErrorAndDoesNotDropOut() {
    List<Trace> traces = List.of(trace(0.8, 0.2), trace(0.6, Double.NaN));

    assertThat(traces.getLast().values(Measures.TEST_ERROR, Trace.worst(traces, Measures.TEST_ERROR)))
        .containsExactly(0.6, 0.8);
    assertThat(Generalisation.of(traces).value()).isCloseTo((0.2 / 1.4 + 0.2 / 1.0) / 2, within(1e-12));
  }

  /** Its training error stays at 0.1. */
  private static Trace trace(double... testErrors) {
    List<Generation> generations =
        IntStream.range(0, testErrors.length).mapToObj(number -> new Generation(number, number, 0, 1,
            List.of(Measures.TRAIN_ERROR.of(0.1), Measures.TEST_ERROR.of(testErrors[number])))).toList();
    Trace.Builder builder = new Trace.Builder(Measures.in(Measure.Scope.CURVE));
    generations.forEach(builder::add);
    return builder.build(generations.getLast());
  }
}
