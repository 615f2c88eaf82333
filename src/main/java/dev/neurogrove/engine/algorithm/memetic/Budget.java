package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.data.Folds;

/**
 * How much a run does, from the size of its problem. Work is counted in connection updates, of which a core makes
 * some ten thousand million a second, and never in time, so that it is the same on every machine.
 *
 * @param rows how many rows the run learns from
 * @param width inputs plus outputs
 */
record Budget(double effort, int rows, int width) {

  static final int TEACHERS_PER_GENERATION = 4;
  static final int STUDENTS_PER_GENERATION = 8;

  private static final int TEACHER_GENERATIONS = 6;
  private static final int STUDENT_GENERATIONS = 32;
  /** Each stage's work on a table of up to so many numbers. It grows by about their root, up to a limit. */
  private static final double SMALL_WORK = 2.75e10;
  private static final int SMALL_CELLS = 15_000;
  private static final double GROWTH_POWER = 0.55;
  private static final double MAX_GROWTH = 18;
  private static final int SYNTHETIC_PER_ROOT_OF_ROWS = 250;
  private static final int MIN_SYNTHETIC = 256;
  private static final int MIN_REAL_IN_DISTILLATION = 16_000;
  private static final double FOREST_SHARE = 0.25;

  /** The most numbers in one copy of the rows. Of a larger table, the run learns a random sample. */
  private static final int MAX_CELLS = 12_000_000;

  static int maxRows(int width) {
    return MAX_CELLS / width;
  }

  static int lastGeneration(double effort) {
    return lastTeacherGeneration(effort) + studentGenerations(effort);
  }

  /** More effort buys more generations and longer training in equal measure. */
  static int lastTeacherGeneration(double effort) {
    return (int) Math.ceil(TEACHER_GENERATIONS * Math.sqrt(effort));
  }

  private static int studentGenerations(double effort) {
    return 2 + (int) Math.ceil(STUDENT_GENERATIONS * Math.sqrt(effort));
  }

  private double workPerStage() {
    return effort * SMALL_WORK
        * Math.clamp(StrictMath.pow((double) rows * width / SMALL_CELLS, GROWTH_POWER), 1, MAX_GROWTH);
  }

  /** For all of one teacher's folds together. */
  double workPerTeacher() {
    return workPerStage() / (FirstTeacher.ALL.size() + TEACHERS_PER_GENERATION * lastTeacherGeneration(effort));
  }

  double workPerStudent() {
    return workPerStage() / (STUDENTS_PER_GENERATION * studentGenerations(effort));
  }

  /** The most for growing the forest once. */
  double workPerForest() {
    return FOREST_SHARE * workPerStage();
  }

  /** The real rows in the distillation. More would cost more to label than the students could gain from them. */
  int taughtRows() {
    return Math.min(rows, Math.max(MIN_REAL_IN_DISTILLATION, syntheticRows()));
  }

  int syntheticRows() {
    double wanted = SYNTHETIC_PER_ROOT_OF_ROWS * Math.sqrt(rows * Math.min(4, effort));
    return (int) Math.clamp(wanted, MIN_SYNTHETIC, Math.max(MIN_SYNTHETIC, MAX_CELLS / 2 / width));
  }

  /** Copies of the rows for the folds and the distillation, and a flat sum for the networks, matrices and a checkpoint. */
  long memoryBytes() {
    long foldCopies = Folds.count(rows) + 2L;
    return (foldCopies * rows + 3L * taughtRows() + 4L * syntheticRows()) * width * Float.BYTES + 24_000_000
        + 40_000L * width;
  }
}
