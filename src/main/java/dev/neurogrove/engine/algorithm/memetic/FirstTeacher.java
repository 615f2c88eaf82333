package dev.neurogrove.engine.algorithm.memetic;

import dev.neurogrove.engine.network.NodeFunction;
import dev.neurogrove.engine.random.RandomStream;
import java.util.List;

/**
 * One of the first teachers, which are spread over what different tables need.
 *
 * @param size its connections as a multiple of the usual number; with equal work, a larger one takes fewer steps
 */
record FirstTeacher(HiddenFunction function, int depth, float slope, double size, TrainingGenes genes) {

  private static final double WIDE = 2.5;
  private static final double NARROW = 0.15;

  static final List<FirstTeacher> ALL = List.of(
      new FirstTeacher(HiddenFunction.RECTIFIER, 2, 1, 1, TrainingGenes.of(false, 0.1, 0)),
      new FirstTeacher(HiddenFunction.RECTIFIER, 2, 1, WIDE, TrainingGenes.of(false, 0.5, 0).withRateTimes(0.5)),
      new FirstTeacher(HiddenFunction.RECTIFIER, 2, 1, 1, TrainingGenes.of(false, 1, 2)),
      new FirstTeacher(HiddenFunction.RECTIFIER, 1, 1, WIDE, TrainingGenes.of(false, 0.1, 0).withRateTimes(0.5)),
      new FirstTeacher(HiddenFunction.RECTIFIER, 1, 1, 1, TrainingGenes.of(false, 3, 1)),
      new FirstTeacher(HiddenFunction.TANH, 1, 1, 1, TrainingGenes.of(false, 1, 2)),
      new FirstTeacher(HiddenFunction.TANH, 2, 1, 1, TrainingGenes.of(false, 0.2, 1)),
      new FirstTeacher(HiddenFunction.TANH, 2, 1, NARROW, TrainingGenes.of(true, 0.003, 0)),
      new FirstTeacher(HiddenFunction.GAUSSIAN, 1, 0.7f, WIDE, TrainingGenes.of(false, 0.3, 1).withRateTimes(0.5)),
      new FirstTeacher(HiddenFunction.GAUSSIAN, 2, 2.5f, 1, TrainingGenes.of(false, 0.1, 0)),
      new FirstTeacher(HiddenFunction.GAUSSIAN, 2, 1, 1, TrainingGenes.of(false, 0.1, 0)),
      new FirstTeacher(HiddenFunction.SINE, 2, 1.5f, 1, TrainingGenes.of(false, 0.03, 0)),
      new FirstTeacher(HiddenFunction.SINE, 1, 4, 1, TrainingGenes.of(false, 0.1, 0)),
      new FirstTeacher(HiddenFunction.RECTIFIER, 0, 1, 1, TrainingGenes.of(true, 1, 1)));

  LayerGenes layers(MemeticRun run, double usualConnections, RandomStream random) {
    NodeFunction allowed = run.arm().nodeFunctions().contains(function)
        ? function.function()
        : run.randomFunction(random);
    return LayerGenes.fitting(usualConnections * size, allowed, depth, slope, run);
  }
}
