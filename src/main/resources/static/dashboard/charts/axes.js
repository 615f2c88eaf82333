import { count, quantity } from '../ui/format.js';

/**
 * What runs along the bottom of a line chart.
 * @typedef {import('./frame.js').Axis & {place: (x: number) => string, log?: boolean, time?: boolean, padded?:
 *   boolean}} Across
 */

const DAY = 86_400;

/** Such as generations or evaluations. @type {(label: string) => Across} */
export const counting = label => ({
  label,
  tick: count,
  whole: true,
  place: x => (label.endsWith('s') ? `${count(x)} ${label.toLowerCase()}` : `${label.toLowerCase()} ${count(x)}`),
});

/** Names at the places 0, 1, 2 and so on. @type {(label: string, names: string[]) => Across} */
export const naming = (label, names) => ({
  label,
  tick: x => names[x] ?? '',
  whole: true,
  padded: true,
  place: x => `${label.toLowerCase()} ${names[x]}`,
});

/**
 * The times of a table's rows, which are numbers or ISO dates. Dates are shown as they are written, in no time zone.
 * @type {(label: string, times: (string | number)[]) => {across: Across, x: number[]}}
 */
export function timeline(label, times) {
  if (typeof times[0] === 'number') {
    return { across: { label, tick: quantity, place: x => `${label} ${quantity(x)}` }, x: times.map(Number) };
  }
  const x = times.map(time => Date.parse(/T[\d:.]+$/.test(`${time}`) ? `${time}Z` : `${time}`) / 1000);
  const written = (seconds, from, to) => new Date(1000 * seconds).toISOString().slice(from, to).replace('T', ' ');
  const length = x.every(each => each % DAY === 0) ? 10 : x.every(each => each % 60 === 0) ? 16 : 19;
  const tick = (seconds, step = DAY) =>
    step >= 365 * DAY
      ? written(seconds, 0, 4)
      : step >= 28 * DAY
        ? written(seconds, 0, 7)
        : seconds % DAY === 0 || step >= DAY
          ? written(seconds, 0, 10)
          : written(seconds, 11, step < 60 ? 19 : 16);
  return { across: { label, time: true, tick, place: seconds => written(seconds, 0, length) }, x };
}
