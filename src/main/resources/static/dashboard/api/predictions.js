import { post } from './client.js';

/** @typedef {import('./types.js').Model} Model */
/** @typedef {import('./types.js').Target} Target */
/** @typedef {{value: any, scores?: Record<string, number>, low?: number, high?: number}} Prediction */

/**
 * @param {Model} model
 * @param {import('./types.js').Cells[]} rows
 * @param {AbortSignal} signal
 * @param {import('./client.js').Params} [params]
 * @returns {Promise<{byTarget: Prediction[][], warnings: string[]}>} for each target, a prediction for each row
 */
export async function predict(model, rows, signal, params) {
  const { predictions, warnings } = await post(`/models/${model.id}/predictions`, { rows }, { signal, params });
  const { targets } = model.preprocessing;
  const own = key =>
    predictions.map(row => ({
      value: row.value[key],
      scores: row.scores?.[key],
      low: row.low?.[key],
      high: row.high?.[key],
    }));
  return {
    byTarget: targets.length === 1 ? [predictions] : targets.map(target => own(targetKey(target))),
    warnings,
  };
}

/** @param {import('./types.js').Input} input */
export const inputKey = input => (input.lag ? `${input.column}_lag${input.lag}` : input.column);

/** A column that is forecast for several horizons has a key for each. @param {Target} target */
export const targetKey = ({ column, horizon }) => (horizon ? `${column}_h${horizon}` : column);
