package dev.neurogrove.platform;

import java.io.IOException;
import java.nio.file.Path;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Starts the embedded PostgreSQL unless another is named. */
@Configuration(proxyBeanMethods = false)
class DatabaseConfiguration {

  @Bean
  @ConditionalOnExpression("environment.getProperty('spring.datasource.url', '').isBlank()")
  EmbeddedDatabase embeddedDatabase(@Value("${neurogrove.data-dir}") String dataDirectory) throws IOException {
    // A shell leaves the tilde of --neurogrove.data-dir=~/x as it is.
    Path path = dataDirectory.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), dataDirectory.substring(2))
        : Path.of(dataDirectory);
    EmbeddedDatabase database = new EmbeddedDatabase(path, 0);
    database.supervise();
    return database;
  }
}
