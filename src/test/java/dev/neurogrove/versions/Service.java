package dev.neurogrove.versions;

import dev.neurogrove.Neurogrove;
import dev.neurogrove.support.Api;
import dev.neurogrove.support.TestDatabase;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** The service on a database of its own, started as a user would start it. */
record Service(ConfigurableApplicationContext context, Api api) implements AutoCloseable {

  static Service on(TestDatabase database, int threads) {
    ConfigurableApplicationContext context = SpringApplication.run(Neurogrove.class, "--server.port=0",
        "--spring.datasource.url=" + database.url(), "--spring.datasource.username=" + database.username(),
        "--spring.datasource.password=" + database.password(), "--neurogrove.worker.threads=" + threads,
        // Swagger keeps its converters in a static list, which the other tests' service still needs.
        "--springdoc.api-docs.enabled=false");
    return new Service(context, new Api(context.getEnvironment().getRequiredProperty("local.server.port", int.class)));
  }

  @Override
  public void close() {
    context.close();
  }
}
