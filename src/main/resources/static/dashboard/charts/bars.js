import { h } from '../ui/dom.js';
import { colour } from './palette.js';

/** @typedef {Partial<import('../api/types.js').Estimate>} Estimate */

/**
 * A scale's ends, which take in zero and the intervals, unless those of a few runs would dwarf the means.
 * @type {(estimates: Estimate[]) => number[]}
 */
export function scaleOf(estimates) {
  const reach = (sign, end) => {
    const most = field => Math.max(0, ...estimates.map(estimate => sign * (estimate[field] ?? estimate.mean ?? 0)));
    return sign * Math.min(most(end), 2 * most('mean'));
  };
  return [reach(-1, 'low'), reach(1, 'high')];
}

/**
 * A bar from zero to the mean, with a whisker for the interval. The figures stand beside it as text.
 * @type {(estimate: Estimate, scale: number[], style: ?number) => HTMLElement} With no style it is grey.
 */
export function bar({ mean, low, high }, [from, to], style) {
  const share = value => 100 * Math.max(0, Math.min(1, (value - from) / (to - from || 1)));
  const between = (left, right) => ({ left: `${share(left)}%`, right: `${100 - share(right)}%` });
  const background = style == null ? 'var(--edge)' : colour(style);
  return h(
    'span.bar',
    { 'aria-hidden': 'true' },
    h('span.length', { style: { ...between(Math.min(0, mean), Math.max(0, mean)), background } }),
    low < high && h('span.whisker', { style: between(low, high) }),
  );
}
