package dev.neurogrove.engine.fitness;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The size of a problem, known at submission.
 *
 * @param rows present where the problem is a table, and so has gradients
 * @param bytes the memory that the problem itself takes in one run
 * @param scratchPerWeight what each thread takes for each weight of a network, beyond what a table's passes do
 */
public record ProblemShape(int inputs, int outputs, @Nullable Rows rows, long bytes, int scratchPerWeight) {

  public ProblemShape(int inputs, int outputs, @Nullable Rows rows, long bytes) {
    this(inputs, outputs, rows, bytes, 0);
  }

  public record Rows(int train, int validation, int test) {

    long bytes(int columns) {
      return ((long) train + validation + test) * columns * Float.BYTES;
    }
  }

  /**
   * The coded rows count twice, since the kernels keep a copy laid out in tiles. The split and the column that is being
   * coded take as much as four more.
   */
  public static ProblemShape ofTable(int inputs, int outputs, int train, int validation, int test) {
    Rows rows = new Rows(train, validation, test);
    return new ProblemShape(inputs, outputs, rows, 2 * rows.bytes(inputs + outputs + 4));
  }

  /** For a method that needs gradients. */
  public Rows table() {
    return requireNonNull(rows, "this problem is no table");
  }

  /** The memory of one copy of a table's coded rows. */
  public long patternBytes() {
    return table().bytes(inputs + outputs);
  }
}
