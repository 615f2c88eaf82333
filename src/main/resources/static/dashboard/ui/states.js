import { ApiError } from '../api/client.js';
import { advice } from '../forms/advice.js';
import { fill, h } from './dom.js';

/** @typedef {import('./dom.js').Child} Child */

export const loading = () => h('p.loading', { role: 'status' }, 'Loading…');

/** @param {Child} text */
export const empty = text => h('p.empty', text);

/** @param {Child} text */
export const warning = text => h('p.notice', text);

/** @type {(error: Error & {status?: number}, point?: import('../forms/advice.js').Pointer) => HTMLElement} */
export function failure(error, point) {
  if (!(error instanceof ApiError) && !error.status && error.name !== 'AbortError') {
    // A fault of the dashboard itself belongs in the console too.
    reportError(error);
  }
  return h(
    'p.notice.error',
    { role: 'alert' },
    advice(error.message, point),
    error.status === 507 && [' ', h('a', { href: '#/storage' }, 'See what is stored.')],
  );
}

/**
 * A place that shows its content when it is ready, or why it is not, while the rest of the view goes on.
 * @param {Promise<Child>} content
 */
export function eventually(content) {
  const place = h('div.stack', loading());
  content.then(
    ready => fill(place, ready),
    error => fill(place, failure(error)),
  );
  return place;
}
