package dev.neurogrove.runs.lifecycle;

import static dev.neurogrove.runs.lifecycle.Transition.START;

/** Which run starts next. */
public final class NextRun {

  /**
   * The condition on an experiment's progress under which a run of it can start. Runs that wait for clients keep their
   * networks in the database, so thousands must not begin at once.
   */
  public static final String STARTABLE = "finished_at is null and queued > 0 and waiting < 256";

  static final String TOO_LARGE_NOTICE = "It waits for a worker with more memory";

  /**
   * A free thread goes to the experiment that has the fewest. Among equals it goes to one whose turn is still on, so
   * that short runs get as much time as long ones; then to the one whose turn is longest ago; then to the newest. A run
   * that the node could never hold is left to others. One that only has to wait for memory is not passed over, which
   * could starve it. The range of one state holds the planner to {@code run_by_state}.
   */
  static final String START_NEXT = """
      with chosen as (
        select candidate.* from (
          select experiment_id from progress where %s
          order by running, turn_ends <= now(), turn_ends, position desc
        ) waiting cross join lateral (
          select id, memory_bytes from run
          where experiment_id = waiting.experiment_id and state between 'queued' and 'queued'
            and memory_bytes <= :mostBytes
          order by state, number limit 1 for no key update skip locked
        ) candidate limit 1
      ), started as (
        update run set %s, notice = case when not starts_with(notice, '%s') then notice end
        where id = (select id from chosen where memory_bytes <= :freeBytes) and %s
        returning *
      ), turn as (
        update progress set turn_ends = now() + :turnMillis * interval '1 millisecond'
        where experiment_id = (select experiment_id from started) and turn_ends <= now()
      ), picked as (
        update scheduled_tasks
        set picked = true, picked_by = :node, last_heartbeat = :now, version = (select attempts from started)
        where task_name = 'run' and task_instance = (select id::text from started)
      )
      select * from started""".formatted(STARTABLE, START.effect(), TOO_LARGE_NOTICE, START.guard());

  private NextRun() {}
}
