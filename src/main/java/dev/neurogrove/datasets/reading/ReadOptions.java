package dev.neurogrove.datasets.reading;

import dev.neurogrove.datasets.table.ColumnType;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What an upload's parameters settle. Whatever is null is found from the file.
 *
 * @param types by column name
 * @param keepCase whether categories that differ only in letter case stay apart
 */
public record ReadOptions(@Nullable Character separator, @Nullable Boolean header, @Nullable Boolean decimalComma,
    @Nullable Boolean dayFirst, @Nullable Charset encoding, @Nullable String sheet, LongPredicate skipLines,
    List<String> missing, Map<String, ColumnType> types, boolean keepCase) {

  /** The separator that stands for any run of blanks and tabs. */
  public static final char WHITESPACE = ' ';
  /** The separator of a file with a single column: a character that no text holds. */
  public static final char NO_SEPARATOR = '\uFFFF';

  public static final ReadOptions NONE = new ReadOptions(null, null, null, null, null, null, _ -> false, List.of(),
      Map.of(), false);
}
