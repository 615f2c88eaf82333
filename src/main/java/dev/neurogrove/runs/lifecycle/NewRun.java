package dev.neurogrove.runs.lifecycle;

/**
 * A run as it enters the queue.
 *
 * @param memoryBytes what it needs with one thread
 * @param helperBytes what each further thread needs
 */
public record NewRun(String problem, String arm, int repetition, int lastGeneration, long memoryBytes,
    long helperBytes) {}
