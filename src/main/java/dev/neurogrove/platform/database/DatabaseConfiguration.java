package dev.neurogrove.platform.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.util.DriverDataSource;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.unit.DataSize;

/** The way to the database, which is the embedded PostgreSQL unless another is named. */
@Configuration(proxyBeanMethods = false)
class DatabaseConfiguration {

  @Bean
  static BeanPostProcessor watchedAndPatientPool(ObjectProvider<Connections> connections) {
    return new BeanPostProcessor() {
      @Override
      public Object postProcessAfterInitialization(Object bean, String name) {
        if (!(bean instanceof HikariDataSource pool)) {
          return bean;
        }
        pool.setDataSource(connections.getObject().openFrom(new DriverDataSource(pool.getJdbcUrl(),
            pool.getDriverClassName(), pool.getDataSourceProperties(), pool.getUsername(), pool.getPassword())));
        // The pool warns of settings that it no longer reads itself.
        pool.setJdbcUrl(null);
        return new PatientDataSource(pool);
      }
    };
  }

  /** Well within the default time to a takeover, so that a worker is back before it loses its runs. */
  @Bean
  Connections connections() {
    return new Connections(Duration.ofSeconds(8));
  }

  @Bean
  @ConditionalOnExpression("environment.getProperty('spring.datasource.url', '').isBlank()")
  EmbeddedDatabase embeddedDatabase(@Value("${neurogrove.data-dir}") String dataDirectory,
      @Value("${neurogrove.disk-reserve:#{null}}") @Nullable DataSize reserve) throws IOException {
    // A shell leaves the tilde of --neurogrove.data-dir=~/x as it is.
    Path path = dataDirectory.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), dataDirectory.substring(2))
        : Path.of(dataDirectory);
    EmbeddedDatabase database = new EmbeddedDatabase(path, 0, reserve == null ? null : reserve.toBytes());
    database.supervise();
    return database;
  }
}
