package dev.neurogrove.models.evaluation;
import static java.util.Objects.requireNonNull;

import dev.neurogrove.engine.data.Head;
import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.fitness.Measure;
import dev.neurogrove.engine.fitness.table.TableScores;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.engine.network.Wiring;
import dev.neurogrove.engine.random.RandomStream;
import dev.neurogrove.models.LoadedModel;
import dev.neurogrove.models.prediction.InputsUsed;
import dev.neurogrove.platform.statistics.Moments;
import dev.neurogrove.platform.web.ApiException;
import dev.neurogrove.problems.coding.Anchor;
import dev.neurogrove.problems.coding.Input;
import dev.neurogrove.problems.coding.Target;
import dev.neurogrove.problems.table.Part;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

@Schema(
    description = "How much worse a model does on rows that it has not learned, when one input is shuffled among them.")
record Importance(
// @formatter:off
    @Schema(description = "The measure that gets worse.") String measure,
    @Schema(description = "Its value with nothing shuffled.") double unshuffled,
    Part part,
    @Schema(description = "Those of the part, thinned evenly where there are many.") int rows,
    @Schema(description = "How often each input was shuffled.") int shuffles,
    @Schema(description = "One for each input, largest first. One that the network does not read has 0.") List<Item> items) {

  @Schema(name = "InputImportance")
  record Item(
      @Schema(description = "As in `inputsUsed`.") String column,
      @Schema(description = "The mean over the shuffles. Null if one made the network overflow.") double importance,
      @Schema(description = "The lower end of its 95% interval, which covers the luck of the shuffles.") double low,
      double high) {}
  // @formatter:on

  private static final int MOST_ROWS = 10_000;
  private static final int FEWEST_ROWS = 100;
  private static final int MOST_SHUFFLES = 30;
  private static final int FEWEST_SHUFFLES = 3;
  /** In connections times rows, for all shuffles together: a few seconds. */
  private static final long AIMED_WORK = 20_000_000_000L;
  private static final long MOST_WORK = 20 * AIMED_WORK;
  /** What a neuron, and the scoring of an output, cost in connections. */
  private static final int NODE_WORK = 10;
  private static final int OUTPUT_WORK = 500;
  private static final long MOST_BYTES = 32 << 20;

  /** As many as leave time for ten shuffles of each input. */
  static int mostRows(LoadedModel model) {
    long perRow = workPerRow(model);
    if (perRow * FEWEST_ROWS * FEWEST_SHUFFLES > MOST_WORK) {
      throw ApiException
          .tooLarge("This network has too many inputs and connections to shuffle each input in a minute.");
    }
    return Math.clamp(Math.min(AIMED_WORK / 10 / perRow, MOST_BYTES / RunRows.rowBytes(model)), FEWEST_ROWS, MOST_ROWS);
  }

  private static long workPerRow(LoadedModel model) {
    Wiring wiring = model.network().wiring();
    return Math.max(1, InputsUsed.of(model.network(), model.preprocessing()).size())
        * (wiring.connections() + (long) NODE_WORK * wiring.nodes() + (long) OUTPUT_WORK * wiring.outputs());
  }

  static Importance of(LoadedModel model, Part part, Patterns rows, TableScores scores, Measure measure) {
    Network network = model.network();
    double unshuffled = scores.value(measure, ForwardPass.outputs(network, rows), network.logits());
    if (!Double.isFinite(unshuffled)) {
      throw ApiException
          .conflict("The model's " + measure.name() + " is undefined on the rows that it has not learned.");
    }
    int shuffles = Math.clamp(AIMED_WORK / workPerRow(model) / rows.rows(), FEWEST_SHUFFLES, MOST_SHUFFLES);
    List<int[]> orders =
        IntStream.range(0, shuffles).mapToObj(seed -> RandomStream.of(seed).permutation(rows.rows())).toList();
    Set<String> used = Set.copyOf(InputsUsed.of(network, model.preprocessing()));
    List<Item> items = new ArrayList<>();
    // The inputs that are coded from one cell are shuffled together, as the cell would be.
    Map<String, int[]> nodesByCell = model.preprocessing().nodesByCell(input -> List.of(input.key()));
    nodesByCell.forEach((input, nodes) -> items.add(used.contains(input)
        ? item(input, orders.stream().map(order -> shuffledOutputs(model, rows, input, nodes, order))
            .mapToDouble(outputs -> measure.asCost(scores.value(measure, outputs, network.logits()) - unshuffled))
            .toArray())
        : new Item(input, 0, 0, 0)));
    items.sort(Comparator.comparingDouble(Item::importance).reversed());
    return new Importance(measure.name(), unshuffled, part, rows.rows(), shuffles, items);
  }

  private static float[][] shuffledOutputs(LoadedModel model, Patterns rows, String input, int[] nodes,
      int[] order) {
    float[][] inputs = rows.inputs().clone();
    for (int node : nodes) {
      inputs[node] = new float[order.length];
      for (int row = 0; row < order.length; row++) {
        inputs[node][row] = rows.inputs()[node][order[row]];
      }
    }
    float[][] outputs = ForwardPass.outputs(model.network(), rows.withInputs(inputs));
    List<Target> targets = model.preprocessing().targets();
    for (int output = 0; output < targets.size(); output++) {
      if (targets.get(output) instanceof Target.Numeric number && number.anchor() != null) {
        Anchor anchor = number.anchor();
        double weight = IntStream.range(0, anchor.lags().size())
            .filter(term -> Input.key(number.column(), anchor.lags().get(term)).equals(input))
            .mapToDouble(anchor.weights()::get).sum();
        moveBases(rows, number.head(output), weight, outputs[output], order);
      }
    }
    return outputs;
  }

  /**
   * A forecast adds its output to a base, such as the last value or a mean of the latest. A shuffled cell moves that base
   * by its weight in it, times how far the other row's level lies off.
   */
  private static void moveBases(Patterns rows, Head.Numeric head, double weight, float[] outputs, int[] order) {
    double[] bases = requireNonNull(rows.history()).bases()[head.firstOutput()];
    for (int row = 0; row < order.length; row++) {
      outputs[row] += (float) (weight * (bases[order[row]] - bases[row]) / (rows.scale(head, row) * head.deviation()));
    }
  }

  private static Item item(String input, double[] losses) {
    Moments moments = new Moments();
    Arrays.stream(losses).forEach(moments::add);
    return moments.count() < losses.length
        ? new Item(input, Double.NaN, Double.NaN, Double.NaN)
        : new Item(input, requireNonNull(moments.mean()), requireNonNull(moments.low()),
            requireNonNull(moments.high()));
  }
}
