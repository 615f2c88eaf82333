package dev.neurogrove.datasets.reading.format;

import dev.neurogrove.datasets.table.Limits;
import dev.neurogrove.datasets.table.Texts;
import org.jspecify.annotations.Nullable;

/** A file that is faulty, ambiguous or past a limit. Its message is for the user, and says what to do. */
public final class UnreadableFile extends RuntimeException {

  private static final long serialVersionUID = 1;

  private final @Nullable String parameter;

  /** @param parameter the one that settles the matter, or "file" if the file itself must be mended */
  public UnreadableFile(@Nullable String parameter, String message) {
    super(message);
    this.parameter = parameter;
  }

  public static UnreadableFile faulty(String message) {
    return new UnreadableFile("file", message);
  }

  public static UnreadableFile tooLarge(String message) {
    return new UnreadableFile(null, message);
  }

  public static void refuseTooWide(long columns) {
    if (columns > Limits.COLUMNS) {
      throw tooLarge("The file has " + Texts.count(columns, "column") + "; the limit is "
          + Texts.count(Limits.COLUMNS, "column") + ".");
    }
  }

  public static void refuseTooLong(long rows, int limit) {
    if (rows > limit) {
      throw tooLarge("The file has more than " + Texts.count(limit, "row") + ", which is the limit.");
    }
  }

  public static void refuseUnpacked(long bytes) {
    if (bytes > Limits.BYTES) {
      throw tooLarge("The file unpacks to more than " + Limits.MEGABYTES + " MB, which is the limit.");
    }
  }

  /** Null where the file is too large. */
  public @Nullable String parameter() {
    return parameter;
  }
}
