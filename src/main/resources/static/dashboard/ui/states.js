import { ApiError } from '../api/client.js';
import { fill, h } from './dom.js';

/** @typedef {import('./dom.js').Child} Child */

export const loading = () => h('p.loading', { role: 'status' }, 'Loading…');

/** @param {Child} text */
export const empty = text => h('p.empty', text);

/** @param {Child} text */
export const warning = text => h('p.notice', text);

/** @param {Error & {status?: number}} error */
export function failure(error) {
  if (!(error instanceof ApiError) && !error.status && error.name !== 'AbortError') {
    // A fault of the dashboard itself belongs in the console too.
    reportError(error);
  }
  return h('p.notice.error', { role: 'alert' }, error.message);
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
