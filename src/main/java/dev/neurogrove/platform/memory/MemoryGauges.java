package dev.neurogrove.platform.memory;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.stereotype.Component;

/** What Prometheus is told about this node's memory budget. */
@Component
class MemoryGauges implements MeterBinder {

  private final MemoryBudget budget;

  MemoryGauges(MemoryBudget budget) {
    this.budget = budget;
  }

  @Override
  public void bindTo(MeterRegistry registry) {
    Gauge.builder("neurogrove.memory.budget", budget::capacity).baseUnit("bytes")
        .description("What this node's runs and requests may take together").register(registry);
    Gauge.builder("neurogrove.memory.reserved", budget::inUse).baseUnit("bytes")
        .description("What they have reserved").register(registry);
    Gauge.builder("neurogrove.memory.cached", budget::cached).baseUnit("bytes")
        .description("Cached values that give way when memory is wanted").register(registry);
    Gauge.builder("neurogrove.memory.waiting", budget::waiting)
        .description("Runs and requests that wait for memory").register(registry);
  }
}
