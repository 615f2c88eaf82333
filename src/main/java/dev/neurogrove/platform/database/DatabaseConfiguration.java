package dev.neurogrove.platform.database;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Path;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The way to the database, which is the embedded PostgreSQL unless another is named. */
@Configuration(proxyBeanMethods = false)
class DatabaseConfiguration {

  @Bean
  static BeanPostProcessor patientPool() {
    return new BeanPostProcessor() {
      @Override
      public Object postProcessAfterInitialization(Object bean, String name) {
        return bean instanceof HikariDataSource pool ? new PatientDataSource(pool) : bean;
      }
    };
  }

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
