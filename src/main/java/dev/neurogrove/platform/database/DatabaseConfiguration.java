package dev.neurogrove.platform.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.util.DriverDataSource;
import java.time.Duration;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The way to the database. */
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
}
