import { h } from './dom.js';
import { count, duration, plural, title } from './format.js';

/**
 * A state in words, with a sign as well as a colour.
 * @type {(state: import('../api/types.js').State, text?: string) => HTMLElement}
 */
export const badge = (state, text = title(state)) => h(`span.badge.${state}`, text);

/**
 * That of a run or an experiment. One that only waits for its clients' answers says so.
 * @param {{state: import('../api/types.js').State, waiting?: boolean, progress?: import('../api/types.js').Progress}}
 *   subject
 */
export const stateBadge = ({ state, waiting, progress }) =>
  waiting || (progress?.waiting > 0 && progress.waiting === progress.running)
    ? badge('queued', 'Waits for clients')
    : badge(state);

/** @type {import('./choices.js').Option[]} */
export const STATE_OPTIONS = [
  ['', 'Every state'],
  ...['queued', 'running', 'succeeded', 'failed', 'cancelled'].map(state => [state, title(state)]),
];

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
    : !progress.waiting && progress.secondsLeft != null && `about ${duration(roughly(progress.secondsLeft))} left`;
  return [progress.succeeded === progress.total ? runs : `${count(progress.succeeded)} of ${runs}`, ...mishaps, time]
    .filter(Boolean)
    .join(' · ');
}
