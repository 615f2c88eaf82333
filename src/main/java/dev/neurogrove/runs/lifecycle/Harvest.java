package dev.neurogrove.runs.lifecycle;

import dev.neurogrove.models.ModelStore;
import dev.neurogrove.runs.store.RunResult;

/** What a run leaves at its end. */
public record Harvest(RunResult result, ModelStore.Unsaved models) {}
