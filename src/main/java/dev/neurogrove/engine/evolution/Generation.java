package dev.neurogrove.engine.evolution;

/**
 * The metrics of one generation. Errors and size are those of the best network so far, and evaluations are counted
 * from the start. An undefined number, such as the error on no rows, is NaN here and null in the API.
 */
public record Generation(int generation, double trainError, double validationError, double testError,
    long evaluations, double bestCost, double meanCost, int hiddenNeurons, int connections, float[] layerChange) {}
