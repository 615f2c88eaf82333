package dev.neurogrove.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.neurogrove.support.TestDatabase;
import java.sql.Connection;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class PatientDataSourceTest {

  @Test
  void waitsPastThePoolsTimeoutWhileThePoolIsOnlyBusy() throws Exception {
    TestDatabase database = TestDatabase.create("patient");
    try (HikariDataSource pool = new HikariDataSource()) {
      pool.setJdbcUrl(database.url());
      pool.setUsername(database.username());
      pool.setPassword(database.password());
      pool.setMaximumPoolSize(1);
      pool.setConnectionTimeout(500);
      FutureTask<Integer> query = new FutureTask<>(
          () -> new JdbcTemplate(new PatientDataSource(pool)).queryForObject("select 1", Integer.class));
      try (Connection _ = pool.getConnection()) {
        Thread.startVirtualThread(query);
        Thread.sleep(800);
      }
      assertThat(query.get()).isEqualTo(1);
    }
  }
}
