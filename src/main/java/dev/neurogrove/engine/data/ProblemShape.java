package dev.neurogrove.engine.data;

/** The size of a coded problem, known at submission without coding any row. */
public record ProblemShape(int inputs, int outputs, boolean classification, int trainRows, int validationRows,
    int testRows) {

  /** The memory that one run's coded rows take. */
  public long patternBytes() {
    return ((long) trainRows + validationRows + testRows) * (inputs + outputs) * Float.BYTES;
  }
}
