package dev.neurogrove.models.prediction;

import dev.neurogrove.engine.network.Network;
import dev.neurogrove.problems.coding.CodedRows;
import dev.neurogrove.problems.coding.PredictionRows;
import dev.neurogrove.problems.coding.Preprocessing;
import dev.neurogrove.problems.coding.RowRequest;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;

/**
 * The body of a call to a model: a table in any form that an upload takes, or JSON if it looks like it or is declared
 * to be.
 */
public record SentRows(InputStream body, boolean declaredJson) {
  private static final int MAX_ROWS = 1_000_000;
  private static final int MAX_OUTPUTS = 20_000_000;

  static int maxRows(Network network) {
    return Math.min(MAX_ROWS, MAX_OUTPUTS / network.wiring().outputs());
  }

  /** Hands on the coded rows a block at a time, and returns the warnings. */
  List<String> read(Preprocessing preprocessing, RowRequest request, Consumer<CodedRows> blocks) throws IOException {
    BufferedInputStream buffered = new BufferedInputStream(body);
    return declaredJson || JsonRows.begins(buffered)
        ? JsonRows.read(buffered, rows -> PredictionRows.fromJson(preprocessing, rows, request, blocks))
        : PredictionRows.fromFile(preprocessing, buffered, request, blocks);
  }
}
