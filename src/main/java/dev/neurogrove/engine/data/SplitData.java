package dev.neurogrove.engine.data;

/** The three parts of a coded problem. Validation and test rows may be empty. */
public record SplitData(TrainingData training, Patterns test) {}
