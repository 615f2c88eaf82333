import { apiUrl, get } from '../api/client.js';
import { latest } from '../api/live.js';
import { h } from './dom.js';

/**
 * Walks the pages of a list, forward and back. The visit remembers the page, for each choice of the parameters.
 * @param {import('./router.js').Visit} visit
 * @param {string} path
 * @param {() => import('../api/client.js').Params} params
 * @param {(items: any[]) => void} show
 * @returns {{element: HTMLElement, refresh: () => Promise<void>, reload: () => void}}
 */
export function pager({ signal, fail, memory }, path, params, show) {
  /** @returns {string[]} those of the pages after the first, up to the one that is shown */
  const tokens = () => (memory[`pages of ${apiUrl(path, params())}`] ??= []);
  let next;
  const back = h('button.button.small', { onclick: () => turn(() => tokens().pop()) }, 'Previous');
  const forward = h('button.button.small', { onclick: () => next && turn(() => tokens().push(next)) }, 'Next');
  const place = h('span.note');
  const element = h('nav.actions.end', { 'aria-label': 'Pages', hidden: true }, place, back, forward);

  const refresh = latest(
    () => get(path, { signal, params: { ...params(), pageToken: tokens().at(-1) } }),
    page => {
      next = page.nextPageToken;
      back.ariaDisabled = String(!tokens().length);
      forward.ariaDisabled = String(!next);
      place.textContent = `Page ${tokens().length + 1}`;
      element.hidden = !next && !tokens().length;
      if (!page.items.length && tokens().length) {
        turn(() => tokens().pop());
      } else {
        show(page.items);
      }
    },
  );

  function turn(move) {
    move();
    next = undefined;
    refresh().catch(fail);
  }

  return { element, refresh, reload: () => turn(() => {}) };
}
