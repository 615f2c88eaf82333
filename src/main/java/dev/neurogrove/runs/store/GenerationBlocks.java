package dev.neurogrove.runs.store;

import dev.neurogrove.engine.evolution.Generation;
import dev.neurogrove.engine.fitness.Measurement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns generations into the rows of {@code generation_block}, and back. */
public final class GenerationBlocks {

  /** So many fit in one page of the table, where PostgreSQL picks out an element without fetching the whole array. */
  private static final int MAX_BYTES = 7400;
  private static final int COUNT_BYTES = Long.BYTES + 2 * Integer.BYTES;

  /** The generations from {@code first} up to {@code end}, after so many values of earlier blocks. */
  private record Block(int first, int end, int skipped, MeasureColumns columns) {}

  private GenerationBlocks() {}

  /**
   * Inserts the blocks for the run whose {@code id} the named relation holds. Each array serves all blocks, so
   * the statement is the same for any number of them. Sending it twice stores them once.
   */
  public static String insert(String run) {
    return """
        insert into generation_block (run_id, first_generation, last_generation, evaluations, hidden_neurons, connections,
          names, forms, measurements)
        select id, :firstGeneration + lo - 1, :firstGeneration + hi - 1, (:evaluations::int8[])[lo : hi],
          (:hiddenNeurons::int4[])[lo : hi], (:connections::int4[])[lo : hi], names, forms,
          (:measurements::float8[])[skipped + 1 : skipped + length(forms) * (hi - lo + 1)]
        from %s, unnest(:los::int4[], :his::int4[], :skipped::int4[], :names::text[], :forms::text[])
          b (lo, hi, skipped, names, forms)
        on conflict do nothing"""
        .formatted(run);
  }

  /** Adds the parameters of {@link #insert} for consecutive generations, of which there may be none. */
  public static void bind(List<Generation> generations, Map<String, Object> parameters) {
    List<Block> blocks = cut(generations);
    int size = generations.size();
    long[] evaluations = new long[size];
    int[] hiddenNeurons = new int[size];
    int[] connections = new int[size];
    double[] values = new double[blocks.isEmpty() ? 0 : valuesThrough(blocks.getLast())];
    for (int i = 0, next = 0; i < size; i++) {
      Generation each = generations.get(i);
      evaluations[i] = each.evaluations();
      hiddenNeurons[i] = each.hiddenNeurons();
      connections[i] = each.connections();
      for (Measurement measurement : each.measurements()) {
        for (double value : measurement.values()) {
          values[next++] = value;
        }
      }
    }
    parameters.putAll(Map.of("firstGeneration", size == 0 ? 0 : generations.getFirst().generation(),
        "evaluations", evaluations, "hiddenNeurons", hiddenNeurons, "connections", connections, "measurements", values,
        "los", blocks.stream().mapToInt(block -> block.first() + 1).toArray(),
        "his", blocks.stream().mapToInt(Block::end).toArray(),
        "skipped", blocks.stream().mapToInt(Block::skipped).toArray(),
        "names", blocks.stream().map(block -> block.columns().names()).toArray(String[]::new),
        "forms", blocks.stream().map(block -> block.columns().forms()).toArray(String[]::new)));
  }

  /** A block ends when it is full, or where the measures change. */
  private static List<Block> cut(List<Generation> generations) {
    List<Block> blocks = new ArrayList<>();
    for (int first = 0; first < generations.size(); first = blocks.getLast().end()) {
      List<Measurement> measurements = generations.get(first).measurements();
      MeasureColumns columns = MeasureColumns.of(measurements);
      int limit = Math.min(generations.size(), first + MAX_BYTES / (COUNT_BYTES + Double.BYTES * columns.width()));
      int end = first + 1;
      while (end < limit && MeasureColumns.alike(measurements, generations.get(end).measurements())) {
        end++;
      }
      blocks.add(new Block(first, end, blocks.isEmpty() ? 0 : valuesThrough(blocks.getLast()), columns));
    }
    return blocks;
  }

  private static int valuesThrough(Block block) {
    return block.skipped() + (block.end() - block.first()) * block.columns().width();
  }

  /** The generations of one row. */
  static List<Generation> read(ResultSet row) throws SQLException {
    int first = row.getInt("first_generation");
    MeasureColumns columns = columns(row);
    List<MeasureColumns.Entry> entries = columns.entries();
    Number[] evaluations = numbers(row, "evaluations");
    Number[] hiddenNeurons = numbers(row, "hidden_neurons");
    Number[] connections = numbers(row, "connections");
    Number[] values = numbers(row, "measurements");
    List<Generation> generations = new ArrayList<>();
    for (int i = 0; i < evaluations.length; i++) {
      generations.add(new Generation(first + i, evaluations[i].longValue(), hiddenNeurons[i].intValue(),
          connections[i].intValue(), MeasureColumns.read(entries, values, i * columns.width())));
    }
    return generations;
  }

  static MeasureColumns columns(ResultSet row) throws SQLException {
    return new MeasureColumns(row.getString("names"), row.getString("forms"));
  }

  private static Number[] numbers(ResultSet row, String column) throws SQLException {
    return (Number[]) row.getArray(column).getArray();
  }
}
