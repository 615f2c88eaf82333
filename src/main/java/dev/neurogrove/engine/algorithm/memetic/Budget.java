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

  static final int TEACHERS_PER_GENERATION = 3;
  static final int STUDENTS_PER_GENERATION = 4;
  private static final int TEACHER_GENERATIONS = 3;
  private static final int STUDENT_GENERATIONS = 12;

  /** The teachers' work on a table of this size or less. Beyond it, the work grows far more slowly than the table. */
  private static final double SMALL_WORK = 1.2e10;
  private static final double SMALL_ROWS = 1000;
  private static final double SMALL_WIDTH = 20;
  private static final double MAX_GROWTH = 18;
  /** Shares of that work. */
  private static final double DESCENT_SHARE = 0.6;
  private static final double CHILDREN_SHARE = 0.2;
  private static final double SMALL_SHARE = 0.03;
  /** The first teachers, and the committee's last training, get this share of a later teacher's work. */
  static final double TRIAL_SHARE = 0.5;

  private static final int USUAL_TREES = 500;
  private static final int MIN_TREES = 20;
  private static final int SYNTHETIC_PER_ROOT_OF_ROWS = 1000;
  private static final int USUAL_LESSON = 40_000;
  private static final int MIN_SYNTHETIC = 256;
  /** The most numbers in one copy of the rows. Of a larger table, the run learns a random sample. */
  private static final int MAX_CELLS = 12_000_000;

  static int maxRows(int width) {
    return MAX_CELLS / width;
  }

  static int lastGeneration(double effort) {
    return lastTeacherGeneration(effort) + 1 + studentGenerations(effort);
  }

  /** More effort buys more generations and longer training in equal measure. */
  static int lastTeacherGeneration(double effort) {
    return (int) Math.ceil(TEACHER_GENERATIONS * Math.sqrt(effort));
  }

  private static int studentGenerations(double effort) {
    return 1 + (int) Math.ceil(STUDENT_GENERATIONS * Math.sqrt(effort));
  }

  private double workForTeachers() {
    double growth = StrictMath.pow(rows / SMALL_ROWS, 0.45) * StrictMath.pow(width / SMALL_WIDTH, 0.25);
    return effort * SMALL_WORK * Math.clamp(growth, 1, MAX_GROWTH);
  }

  /** For the trees of all folds together. */
  double workPerForest() {
    return workForTeachers();
  }

  /** The most. Fewer take longer steps, which a larger table bears better. */
  int trees() {
    return (int) Math.max(MIN_TREES,
        USUAL_TREES * Math.sqrt(effort) * StrictMath.pow(SMALL_ROWS / Math.max(SMALL_ROWS, rows), 0.15));
  }

  /** For all of one teacher's folds together. */
  double workPerTeacher() {
    return workForTeachers()
        / (TRIAL_SHARE * FirstTeacher.ALL.size() + TEACHERS_PER_GENERATION * lastTeacherGeneration(effort));
  }

  /** For cutting the best first teacher down, in case the run ends early. */
  double workPerStopgap() {
    return SMALL_SHARE * workForTeachers();
  }

  double workForNeighbours() {
    return SMALL_SHARE * workForTeachers();
  }

  /** For cutting one large student down to nothing. */
  double workPerDescent() {
    return DESCENT_SHARE * workForTeachers();
  }

  double workPerChild() {
    return CHILDREN_SHARE * workForTeachers() / (STUDENTS_PER_GENERATION * studentGenerations(effort));
  }

  /** The real rows in the lesson. More would cost more to label than the students could gain from them. */
  int taughtRows() {
    return Math.min(rows, Math.max(USUAL_LESSON, syntheticRows()));
  }

  int syntheticRows() {
    double wanted = Math.min(USUAL_LESSON, SYNTHETIC_PER_ROOT_OF_ROWS * Math.sqrt(rows))
        * Math.sqrt(Math.min(4, effort));
    return (int) Math.clamp(wanted, MIN_SYNTHETIC, Math.max(MIN_SYNTHETIC, MAX_CELLS / 3 / width));
  }

  /** Copies of the rows for the folds, the trees and the lesson, and a flat sum for networks, matrices and a checkpoint. */
  long memoryBytes(int outputs) {
    long folds = Folds.count(rows);
    long numbers = ((folds + 2) * rows + 3L * taughtRows() + 4L * syntheticRows()) * width
        + folds * rows * (width / Float.BYTES + 3L * outputs + 4);
    return numbers * Float.BYTES + 24_000_000 + 40_000L * width;
  }
}
