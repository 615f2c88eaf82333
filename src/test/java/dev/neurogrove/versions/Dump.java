package dev.neurogrove.versions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.neurogrove.support.TestDatabase;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.JdbcTemplate;

/** A whole database as the plain SQL that psql takes. The embedded PostgreSQL comes with neither pg_dump nor psql. */
final class Dump {

  private static final Pattern COPY = Pattern.compile("(?ms)^(copy \\w+ from stdin);\n(.*?)^\\\\\\.\n");
  private static final String HISTORY = """
      create table flyway_schema_history (
        installed_rank integer primary key, version varchar(50), description varchar(200) not null,
        type varchar(20) not null, script varchar(1000) not null, checksum integer, installed_by varchar(100) not null,
        installed_on timestamp not null default now(), execution_time integer not null, success boolean not null
      );
      """;

  private Dump() {}

  static String of(TestDatabase database) throws IOException, SQLException {
    JdbcTemplate jdbc = database.jdbc();
    StringWriter sql = new StringWriter().append(HISTORY);
    for (String script : column(jdbc, "select script from flyway_schema_history order by installed_rank")) {
      sql.append(new ClassPathResource("db/migration/" + script).getContentAsString(UTF_8)).append('\n');
    }
    // This suspends foreign keys and triggers, so the tables may come in any order.
    sql.append("set session_replication_role = replica;\n");
    try (Connection connection = connect(database)) {
      for (String table : column(jdbc, "select tablename from pg_tables where schemaname = 'public' order by 1")) {
        sql.append("copy " + table + " from stdin;\n");
        copier(connection).copyOut("copy " + table + " to stdout", sql);
        sql.append("\\.\n");
      }
    }
    column(jdbc, "select format(E'select setval(%L, %s);\\n', sequencename, last_value) from pg_sequences "
        + "where last_value is not null").forEach(sql::append);
    return sql.toString();
  }

  static void restore(String sql, TestDatabase empty) throws IOException, SQLException {
    try (Connection connection = connect(empty); Statement statement = connection.createStatement()) {
      int done = 0;
      for (Matcher copy = COPY.matcher(sql); copy.find(); done = copy.end()) {
        statement.execute(sql.substring(done, copy.start()));
        copier(connection).copyIn(copy.group(1), new StringReader(copy.group(2)));
      }
      statement.execute(sql.substring(done));
    }
  }

  private static List<String> column(JdbcTemplate jdbc, String query) {
    return jdbc.queryForList(query, String.class);
  }

  private static Connection connect(TestDatabase database) throws SQLException {
    return DriverManager.getConnection(database.url(), database.username(), database.password());
  }

  private static CopyManager copier(Connection connection) throws SQLException {
    return connection.unwrap(PGConnection.class).getCopyAPI();
  }
}
