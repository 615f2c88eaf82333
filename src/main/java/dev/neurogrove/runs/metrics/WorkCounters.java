package dev.neurogrove.runs.metrics;

import dev.neurogrove.engine.evolution.Checkpoint;
import dev.neurogrove.runs.store.RunState;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What this node has done since it started. Each counter exists from the start, so that its first rise is seen. */
@Component
public class WorkCounters {

  private final Counter generations;
  private final Counter evaluations;
  private final Counter takeovers;
  private final Map<RunState, Counter> ended;

  WorkCounters(MeterRegistry registry) {
    generations = Counter.builder("neurogrove.generations").description("Generations computed").register(registry);
    evaluations = Counter.builder("neurogrove.evaluations").description("Networks evaluated").register(registry);
    takeovers = Counter.builder("neurogrove.takeovers").description("Runs taken from a worker that fell silent")
        .register(registry);
    ended = Arrays.stream(RunState.values()).filter(RunState::ended)
        .collect(Collectors.toMap(state -> state, state -> Counter.builder("neurogrove.runs.ended")
            .tag("state", state.label()).description("Started runs that this node has ended").register(registry)));
  }

  public void advanced(@Nullable Checkpoint<?> from, Checkpoint<?> to) {
    generations.increment();
    evaluations.increment((double) (to.last().evaluations() - (from == null ? 0 : from.last().evaluations())));
  }

  public void ended(RunState state) {
    Objects.requireNonNull(ended.get(state)).increment();
  }

  public void tookOver() {
    takeovers.increment();
  }
}
