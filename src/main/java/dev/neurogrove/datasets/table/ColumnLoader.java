package dev.neurogrove.datasets.table;

import dev.neurogrove.platform.web.ApiException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins a column's stored blocks, the one with its labels first. Text is stored without labels, and gets them here. */
public final class ColumnLoader {

  private static final long MOST_TEXT_BYTES = Runtime.getRuntime().maxMemory() / 8;
  private static final int LABEL_BYTES = 160;

  private final ColumnType type;
  private final double[] values;
  private final List<String> labels = new ArrayList<>();
  private final Map<String, Integer> textCodes = new HashMap<>();
  private @Nullable Labels index;
  private long textBytes;
  private int row;

  public ColumnLoader(ColumnType type, int rows) {
    this.type = type;
    values = new double[rows];
  }

  public void add(Block block) {
    if (index == null) {
      labels.addAll(((Block.Words) block).cells());
      index = new Labels(labels);
      return;
    }
    double[] part = switch (block) {
      case Block.Numbers numbers -> numbers.values();
      case Block.Words words ->
        words.cells().stream().mapToDouble(type == ColumnType.TEXT ? this::textCode : index::code).toArray();
    };
    System.arraycopy(part, 0, values, row, part.length);
    row += part.length;
  }

  private double textCode(String text) {
    return text.isEmpty() ? Double.NaN : textCodes.computeIfAbsent(Texts.fold(text), _ -> {
      textBytes += LABEL_BYTES + 4L * text.length();
      if (textBytes > MOST_TEXT_BYTES) {
        throw ApiException.tooLarge("A column of text has more different values than this node can hold. Number "
            + "them in the file, or start the service with a larger heap (-Xmx).");
      }
      labels.add(text);
      return labels.size() - 1;
    });
  }

  public Column column() {
    return Column.compact(values, List.copyOf(labels), !type.holdsValues());
  }
}
