package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.data.Patterns;
import dev.neurogrove.engine.network.ForwardPass;
import dev.neurogrove.engine.network.Network;
import dev.neurogrove.models.LoadedModel;
import dev.neurogrove.platform.memory.GrowingReservation;
import dev.neurogrove.problems.coding.CodedRows;
import dev.neurogrove.problems.coding.RowRequest;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a model on the rows of one request, which are one episode if the network has memory. */
public record Predictor(LoadedModel model, GrowingReservation memory) {
  /** What a block of rows takes as cells, coded inputs, outputs and kept text. */
  static final long BLOCK_BYTES = 2 << 20;
  private static final int MAX_ROWS = 1_000_000;
  private static final int MAX_OUTPUTS = 20_000_000;
  /** A node's slot in the kernels' scratch memory, and its share of the pass that is laid out for them. */
  private static final long NODE_BYTES = 2048;
  private static final long CONNECTION_BYTES = 24;

  /** The memory that it takes to work out a network's outputs, a block of rows at a time. */
  public static long workingBytes(Network network) {
    return 2 * BLOCK_BYTES + NODE_BYTES * network.wiring().nodes() + CONNECTION_BYTES * network.wiring().connections();
  }

  /** Hands on each block of rows with its outputs, by output and then by row, and returns the warnings. */
  List<String> predict(SentRows rows, List<String> keep, BiConsumer<CodedRows, float[][]> blocks) throws IOException {
    return read(rows, keep, false, null, blocks);
  }

  /** The same for rows that hold the true values, and perhaps a column of weights. */
  public List<String> predictLabelled(SentRows rows, @Nullable String weights, BiConsumer<CodedRows, float[][]> blocks)
      throws IOException {
    return read(rows, List.of(), true, weights, blocks);
  }

  private List<String> read(SentRows rows, List<String> keep, boolean labelled, @Nullable String weights,
      BiConsumer<CodedRows, float[][]> blocks) throws IOException {
    Network network = model.network();
    memory.add(workingBytes(network));
    Function<Patterns, float[][]> pass = ForwardPass.outputsByBlock(network);
    long[] held = {0};
    RowRequest request =
        new RowRequest(Set.copyOf(InputsUsed.of(network, model.preprocessing())), keep, labelled, weights,
            Math.min(MAX_ROWS, MAX_OUTPUTS / network.wiring().outputs()), bytes -> {
              memory.add(bytes - held[0]);
              held[0] = bytes;
            });
    List<String> warnings =
        rows.read(model.preprocessing(), request, block -> blocks.accept(block, pass.apply(block.patterns())));
    memory.remove(workingBytes(network) - BLOCK_BYTES + held[0]);
    return warnings;
  }
}
