package dev.neurogrove.runs.queue;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.neurogrove.runs.execution.Claim;
import dev.neurogrove.runs.execution.WorkerSettings;
import dev.neurogrove.runs.store.RunState;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The queue's statements, on connections of their own so that no load on the API can hold up a heartbeat. */
@Component
class Claims implements AutoCloseable {

  private static final int MAX_LOST_ATTEMPTS = 5;

  /**
   * A free thread goes to the experiment that has the fewest. Among equals it goes to one whose turn is still on, so
   * that short runs get as much time as long ones; then to the one whose turn is longest ago; then to the newest. A
   * run too large for the free memory is waited for, since passing it over could starve it. The range of
   * one state holds the planner to {@code run_by_state}.
   */
  private static final String CLAIM = """
      with chosen as (
        select candidate.* from (
          select experiment_id from progress where finished_at is null and queued > 0
          order by running, turn_ends <= now(), turn_ends, position desc
        ) waiting cross join lateral (
          select id, memory_bytes from run
          where experiment_id = waiting.experiment_id and state between 'queued' and 'queued'
          order by state, number limit 1 for no key update skip locked
        ) candidate limit 1
      ), started as (
        update run set state = 'running', attempts = attempts + 1, lease = gen_random_uuid(),
          started_at = coalesce(started_at, now())
        where id = (select id from chosen where memory_bytes <= :freeBytes)
        returning *
      ), turn as (
        update progress set turn_ends = now() + :turnMillis * interval '1 millisecond'
        where experiment_id = (select experiment_id from started) and turn_ends <= now()
      ), picked as (
        update scheduled_tasks
        set picked = true, picked_by = :node, last_heartbeat = :now, version = (select attempts from started)
        where task_name = 'run' and task_instance = (select id::text from started)
      )
      select * from started""";

  private final HikariDataSource pool;
  private final JdbcClient jdbc;
  private final WorkerSettings settings;

  Claims(DataSource dataSource, WorkerSettings settings) throws SQLException {
    HikariDataSource main = dataSource.unwrap(HikariDataSource.class);
    HikariConfig config = new HikariConfig();
    main.copyStateTo(config);
    config.setPoolName("queue");
    config.setMaximumPoolSize(4);
    config.setMinimumIdle(1);
    // Nothing written here needs to wait for the disk: an attempt whose claim a crash forgets is fenced out.
    config.setConnectionInitSql(main.getConnectionInitSql() + "; set synchronous_commit = off");
    pool = new HikariDataSource(config);
    jdbc = JdbcClient.create(pool);
    this.settings = settings;
  }

  /** What the database says of a running run: whether it is to end, and whether others have a better right. */
  record Standing(UUID lease, boolean cancelRequested, boolean othersWait) {}

  DataSource dataSource() {
    return pool;
  }

  /** Picks the most deserving run's task and starts the run, in one statement. */
  Optional<Claim> claim(String node, Instant now, long freeBytes) {
    return jdbc.sql(CLAIM).param("node", node).param("now", now.atOffset(ZoneOffset.UTC)).param("freeBytes", freeBytes)
        .param("turnMillis", settings.turn().toMillis()).query((row, _) -> Claim.of(row)).optional();
  }

  /** By lease. A lease that is missing has been lost. */
  Map<UUID, Standing> standings(List<UUID> runIds) {
    return jdbc.sql("""
        select lease, cancel_requested, coalesce((select running from progress where experiment_id = run.experiment_id)
          > (select min(running) from progress where finished_at is null and queued > 0), false)
        from run where id = any (:ids) and state = 'running'""").param("ids", runIds.toArray(UUID[]::new))
        .query((row, _) -> new Standing(row.getObject(1, UUID.class), row.getBoolean(2), row.getBoolean(3)))
        .list().stream().collect(Collectors.toMap(Standing::lease, standing -> standing));
  }

  /**
   * Takes a run from an attempt whose heartbeats have stopped, and gives its new state, unless it has ended. It waits
   * while the database has only just started: then all heartbeats are old, and the living need time to send new ones.
   */
  Optional<RunState> revive(UUID runId, long attempt) {
    return jdbc.sql("""
        update run set lease = null, lost_attempts = lost_attempts + 1,
          state = case when lost_attempts + 1 < :most then 'queued' else 'failed' end,
          failure = case when lost_attempts + 1 >= :most then :failure end,
          finished_at = case when lost_attempts + 1 >= :most then now() end
        where id = :id and attempts = :attempt and state = 'running'
          and now() > pg_postmaster_start_time() + :graceMillis * interval '1 millisecond'
        returning state""").param("graceMillis", settings.takeover().toMillis() / 2)
        .param("id", runId).param("attempt", attempt).param("most", MAX_LOST_ATTEMPTS)
        .param("failure", "Given up after " + MAX_LOST_ATTEMPTS + " attempts in a row lost their worker before a new "
            + "checkpoint. Look in the workers' logs for why they stop: too little memory is the usual cause.")
        .query((row, _) -> RunState.of(row.getString(1))).optional();
  }

  @Override
  public void close() {
    pool.close();
  }
}
