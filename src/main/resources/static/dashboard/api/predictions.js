import { post } from './client.js';

/** @typedef {import('./types.js').Model} Model */
/** @typedef {{value: any, scores?: Record<string, number>}} Prediction The value is a label, a number or null. */

/**
 * @param {Model} model
 * @param {import('./types.js').Cells[]} rows
 * @param {AbortSignal} signal
 * @returns {Promise<{byTarget: Prediction[][], warnings: string[]}>} for each target, a prediction for each row
 */
export async function predict(model, rows, signal) {
  const { predictions, warnings } = await post(`/models/${model.id}/predictions`, { rows }, { signal });
  const { targets } = model.preprocessing;
  const byTarget =
    targets.length === 1
      ? [predictions]
      : targets.map(({ column }) =>
          predictions.map(row => ({ value: row.value[column], scores: row.scores?.[column] })),
        );
  return { byTarget, warnings };
}

/** @param {import('./types.js').Input} input */
export const inputKey = input => (input.lag ? `${input.column}_lag${input.lag}` : input.column);
