package dev.neurogrove.datasets.table;

/** The stated limits of a data set. */
public final class Limits {

  public static final int MEGABYTES = 200;
  public static final long BYTES = MEGABYTES * 1024L * 1024;
  public static final int ROWS = 2_000_000;
  public static final int COLUMNS = 2_000;
  /** The most categories of a column. */
  public static final int CATEGORIES = 20_000;
  /** The most values of a column that are told apart as classes. */
  public static final int LABELS = 1_000;

  private Limits() {}
}
