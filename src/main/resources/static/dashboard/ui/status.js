import { h } from './dom.js';
import { count, duration, plural, title } from './format.js';

/** A state in words, with a sign as well as a colour. @param {import('../api/types.js').State} state */
export const badge = state => h(`span.badge.${state}`, title(state));

/** @param {number} fraction */
export const progressBar = fraction => h('progress', { max: 1, value: fraction, 'aria-label': 'Progress' });

/** @param {number} seconds */
const roughly = seconds => (seconds < 90 ? Math.ceil(seconds) : 60 * Math.round(seconds / 60));

/** @param {import('../api/types.js').Experiment} experiment */
export function progressText({ done, progress, startedAt, finishedAt }) {
  const mishaps = ['failed', 'cancelled']
    .filter(state => progress[state])
    .map(state => `${count(progress[state])} ${state}`);
  const runs = plural(progress.total, 'run');
  const time = done
    ? startedAt && finishedAt && `took ${duration((Date.parse(finishedAt) - Date.parse(startedAt)) / 1000)}`
    : progress.secondsLeft != null && `about ${duration(roughly(progress.secondsLeft))} left`;
  return [progress.succeeded === progress.total ? runs : `${count(progress.succeeded)} of ${runs}`, ...mishaps, time]
    .filter(Boolean)
    .join(' · ');
}
