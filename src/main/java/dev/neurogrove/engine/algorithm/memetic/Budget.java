package dev.neurogrove.engine.algorithm.memetic;

/**
 * How much a run does, from the size of its problem. Work is counted in connection updates, of which a core makes
 * some ten thousand million a second, and never in time, so that it is the same on every machine.
 *
 * @param rows how many rows the run learns from
 * @param width inputs plus outputs
 */
record Budget(double effort, int rows, int width) {

  static final int FIRST_TEACHERS = 12;
  static final int TEACHERS_PER_GENERATION = 4;
  static final int PUPILS_PER_GENERATION = 8;

  /** The most numbers in one copy of the rows. Of a larger table, the run learns a random sample. */
  private static final int MAX_CELLS = 8_000_000;

  static Budget of(double effort, int availableRows, int width) {
    return new Budget(effort, Math.min(availableRows, MAX_CELLS / width), width);
  }

  static int lastGeneration(double effort) {
    return lastTeacherGeneration(effort) + pupilGenerations(effort);
  }

  /** More effort buys more generations and longer training in equal measure. */
  static int lastTeacherGeneration(double effort) {
    return (int) Math.ceil(6 * Math.sqrt(effort));
  }

  private static int pupilGenerations(double effort) {
    return 2 + (int) Math.ceil(32 * Math.sqrt(effort));
  }

  private double work() {
    return effort * 1e10 * Math.clamp(5 * StrictMath.pow((double) rows * width / 15_000, 0.6), 4, 100);
  }

  /** For all of one teacher's folds together. */
  double workPerTeacher() {
    return 0.5 * work() / (FIRST_TEACHERS + TEACHERS_PER_GENERATION * lastTeacherGeneration(effort));
  }

  double workPerPupil() {
    return 0.5 * work() / (PUPILS_PER_GENERATION * pupilGenerations(effort));
  }

  int imaginedRows() {
    double wanted = 250 * Math.sqrt(rows * Math.min(4, effort));
    return (int) Math.clamp(wanted, 256, Math.max(256, MAX_CELLS / 2 / width));
  }

  /** Four copies of the rows for folds and lesson, and a flat sum for networks, matrices and a checkpoint. */
  long memoryBytes() {
    long foldCopies = Folds.count(rows) + 2L;
    return Float.BYTES * width * (foldCopies * rows + 4L * imaginedRows()) + 24_000_000 + 40_000L * width;
  }
}
