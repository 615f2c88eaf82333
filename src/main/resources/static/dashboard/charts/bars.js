import { h } from '../ui/dom.js';
import { colour } from './palette.js';

/** @typedef {import('../api/types.js').Estimate} Estimate */

/** @type {(value: number, top: number) => string} */
const share = (value, top) => `${100 * Math.max(0, Math.min(1, value / (top || 1)))}%`;

/**
 * A scale's end that fits the intervals, unless those of a few runs would dwarf the means.
 * @param {Estimate[]} estimates
 */
export function topOf(estimates) {
  const most = field => Math.max(0, ...estimates.map(estimate => estimate[field] ?? estimate.mean ?? 0));
  return Math.min(most('high'), 2 * most('mean'));
}

/**
 * A bar from zero to the mean, with a whisker for the interval. The figures stand beside it as text.
 * @type {(estimate: Partial<Estimate>, top: number, style: number) => HTMLElement}
 */
export function bar({ mean, low, high }, top, style) {
  return h(
    'span.bar',
    { 'aria-hidden': 'true' },
    h('span.length', { style: { width: share(mean, top), background: colour(style) } }),
    low < high && h('span.whisker', { style: { left: share(low, top), right: share(top - high, top) } }),
  );
}
