package dev.neurogrove.engine.fitness;

import org.jspecify.annotations.Nullable;

/** How a network does on the parts of a problem. A kind of problem that lacks a part has no score for it. */
public record Scores(Score train, @Nullable Score validation, @Nullable Score test) {}
