package dev.neurogrove.runs.store;

import dev.neurogrove.engine.evolution.Generation;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns generations into the rows of {@code generation_block}, and back. */
public final class GenerationBlocks {

  /** So many fit in one page of the table, where PostgreSQL picks out an element without fetching the whole array. */
  private static final int MAX_SIZE = 104;

  /**
   * Inserts the blocks for the run whose id a relation named {@code fenced} holds. Each measure is one array for all
   * blocks, so the statement is the same for any number of them. Sending it twice stores them once.
   */
  public static final String INSERT = """
      insert into generation_block
      select fenced.id, :firstGeneration + lo - 1, :firstGeneration + hi - 1,
        (:trainError::float8[])[lo : hi], (:validationError::float8[])[lo : hi], (:testError::float8[])[lo : hi],
        (:evaluations::int8[])[lo : hi], (:bestCost::float8[])[lo : hi], (:meanCost::float8[])[lo : hi],
        (:hiddenNeurons::int4[])[lo : hi], (:connections::int4[])[lo : hi],
        layers, (:layerChange::float4[])[skipped + 1 : skipped + layers * (hi - lo + 1)]
      from fenced, unnest(:los::int4[], :his::int4[], :layers::int4[], :skipped::int4[]) b (lo, hi, layers, skipped)
      on conflict do nothing""";

  private GenerationBlocks() {}

  /** Adds the parameters of {@link #INSERT} for consecutive generations, of which there may be none. */
  public static void bind(List<Generation> generations, Map<String, Object> parameters) {
    int size = generations.size();
    double[][] doubles = new double[5][size];
    long[] evaluations = new long[size];
    int[] hiddenNeurons = new int[size];
    int[] connections = new int[size];
    int[] skipped = new int[size + 1];
    for (int i = 0; i < size; i++) {
      Generation each = generations.get(i);
      doubles[0][i] = each.trainError();
      doubles[1][i] = each.validationError();
      doubles[2][i] = each.testError();
      doubles[3][i] = each.bestCost();
      doubles[4][i] = each.meanCost();
      evaluations[i] = each.evaluations();
      hiddenNeurons[i] = each.hiddenNeurons();
      connections[i] = each.connections();
      skipped[i + 1] = skipped[i] + each.layerChange().length;
    }
    float[] layerChange = new float[skipped[size]];
    for (int i = 0; i < size; i++) {
      System.arraycopy(generations.get(i).layerChange(), 0, layerChange, skipped[i], skipped[i + 1] - skipped[i]);
    }
    parameters.putAll(Map.of("firstGeneration", size == 0 ? 0 : generations.getFirst().generation(),
        "trainError", doubles[0], "validationError", doubles[1], "testError", doubles[2], "bestCost", doubles[3],
        "meanCost", doubles[4], "evaluations", evaluations, "hiddenNeurons", hiddenNeurons, "connections", connections,
        "layerChange", layerChange));
    bindBounds(skipped, parameters);
  }

  /** A block ends when it is full, or where the number of layers changes. */
  private static void bindBounds(int[] skipped, Map<String, Object> parameters) {
    int size = skipped.length - 1;
    int[] starts = IntStream.range(0, size)
        .filter(i -> i % MAX_SIZE == 0 || skipped[i + 1] - skipped[i] != skipped[i] - skipped[i - 1]).toArray();
    parameters.putAll(Map.of("los", IntStream.of(starts).map(start -> start + 1).toArray(),
        "his", IntStream.rangeClosed(1, starts.length).map(b -> b < starts.length ? starts[b] : size).toArray(),
        "layers", IntStream.of(starts).map(start -> skipped[start + 1] - skipped[start]).toArray(),
        "skipped", IntStream.of(starts).map(start -> skipped[start]).toArray()));
  }

  /** The generations of one row. */
  static List<Generation> read(ResultSet row) throws SQLException {
    int first = row.getInt("first_generation");
    int layers = row.getInt("layers");
    Number[] train = numbers(row, "train_error");
    Number[] validation = numbers(row, "validation_error");
    Number[] test = numbers(row, "test_error");
    Number[] evaluations = numbers(row, "evaluations");
    Number[] bestCost = numbers(row, "best_cost");
    Number[] meanCost = numbers(row, "mean_cost");
    Number[] hiddenNeurons = numbers(row, "hidden_neurons");
    Number[] connections = numbers(row, "connections");
    Number[] layerChange = numbers(row, "layer_change");
    List<Generation> generations = new ArrayList<>();
    for (int i = 0; i < train.length; i++) {
      generations.add(new Generation(first + i, train[i].doubleValue(), validation[i].doubleValue(),
          test[i].doubleValue(), evaluations[i].longValue(), bestCost[i].doubleValue(), meanCost[i].doubleValue(),
          hiddenNeurons[i].intValue(), connections[i].intValue(), floats(layerChange, i * layers, layers)));
    }
    return generations;
  }

  static float[] floats(Number[] numbers, int from, int count) {
    float[] floats = new float[count];
    for (int i = 0; i < count; i++) {
      floats[i] = numbers[from + i].floatValue();
    }
    return floats;
  }

  static Number[] numbers(ResultSet row, String column) throws SQLException {
    return (Number[]) row.getArray(column).getArray();
  }
}
