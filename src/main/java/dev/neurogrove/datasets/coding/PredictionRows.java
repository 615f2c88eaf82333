package dev.neurogrove.datasets.coding;

import dev.neurogrove.engine.data.Patterns;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Codes the rows of one prediction request, and hands them on in order, a block at a time. Bad rows are refused by
 * row and column, possibly after earlier blocks were handed on. Both ways in return warnings for the user.
 */
public final class PredictionRows {

  private PredictionRows() {}

  /** Cells are strings, numbers, booleans or null. */
  public static List<String> fromJson(Preprocessing preprocessing, Iterator<? extends Map<String, ?>> rows,
      int maxRows, Consumer<Patterns> blocks) {
    throw new UnsupportedOperationException();
  }

  /** Takes every kind of file that an upload takes. */
  public static List<String> fromFile(Preprocessing preprocessing, InputStream file, int maxRows,
      Consumer<Patterns> blocks) throws IOException {
    throw new UnsupportedOperationException();
  }
}
