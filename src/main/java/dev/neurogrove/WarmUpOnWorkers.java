package dev.neurogrove;

import dev.neurogrove.engine.algorithm.KernelWarmUp;
import org.springframework.boot.context.event.ApplicationEnvironmentPreparedEvent;
import org.springframework.context.ApplicationListener;

/** Starts the kernels' warm-up as soon as the settings are known, seconds before any bean, unless no run will come. */
final class WarmUpOnWorkers implements ApplicationListener<ApplicationEnvironmentPreparedEvent> {

  @Override
  public void onApplicationEvent(ApplicationEnvironmentPreparedEvent event) {
    if (!"0".equals(event.getEnvironment().getProperty("neurogrove.worker.threads"))) {
      KernelWarmUp.start();
    }
  }
}
