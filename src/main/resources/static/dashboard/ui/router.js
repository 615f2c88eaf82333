import { fill, find, findAll, h } from './dom.js';
import { enter, restorePlace } from './history.js';
import { failure, loading } from './states.js';

/**
 * @typedef {object} Visit One showing of a view.
 * @property {string} id what the path names
 * @property {URLSearchParams} query
 * @property {import('./history.js').Memory} memory is there again after Back or a reload
 * @property {AbortSignal} signal aborted when the view is left
 * @property {(error: Error) => void} fail ends the visit, and shows the error in the view's place
 *
 * @typedef {(visit: Visit) => Promise<{title: string, content: import('./dom.js').Child}>} View
 * @typedef {{path: RegExp, section: string, view: View}} Route
 */

const main = find('main');
/** @type {?AbortController} */
let current = null;

function address() {
  const [path, ...query] = (location.hash.slice(1) || '/').split('?');
  return { path, query: new URLSearchParams(query.join('?')) };
}

/** @type {(path: string, query?: Record<string, string> | URLSearchParams) => string} */
export function link(path, query = {}) {
  const search = new URLSearchParams(query).toString();
  return `#${path}${search && `?${search}`}`;
}

/** @param {string} path */
export function navigate(path) {
  location.hash = link(path);
}

/**
 * Keeps a choice in the URL without showing the view anew.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  const { path, query } = address();
  query[value ? 'set' : 'delete'](name, value || undefined);
  history.replaceState(history.state, '', link(path, query));
}

/**
 * For a part of a view that is replaced when the user makes another choice. Each call of the result ends the visit
 * that the call before gave.
 * @param {Visit} visit
 * @returns {() => Visit}
 */
export function innerVisits(visit) {
  /** @type {?AbortController} */
  let shown = null;
  return () => {
    shown?.abort();
    shown = new AbortController();
    const signal = AbortSignal.any([visit.signal, shown.signal]);
    return { ...visit, signal, fail: error => signal.aborted || visit.fail(error) };
  };
}

/** @param {Route[]} routes */
export function startRouter(routes) {
  addEventListener('hashchange', async () => {
    await show(routes);
    main.focus({ preventScroll: true });
  });
  show(routes);
}

/** @param {Route[]} routes */
async function show(routes) {
  current?.abort();
  const visit = (current = new AbortController());
  const memory = enter();
  const { path, query } = address();
  const route = routes.find(candidate => candidate.path.test(path));
  for (const tab of findAll('[data-section]')) {
    tab.ariaCurrent = tab.dataset.section === route?.section ? 'page' : null;
  }
  const fail = error => {
    if (!visit.signal.aborted) {
      visit.abort();
      fill(
        main,
        h(
          'section.card.blank',
          h('h1', error.status === 404 ? 'Not found' : 'This page cannot be shown'),
          failure(error),
          h(
            'div.actions',
            h('a.button', { href: link('/') }, 'All experiments'),
            h('button.button.primary', { onclick: () => show(routes) }, 'Try again'),
          ),
        ),
      );
    }
  };
  document.title = 'Neurogrove';
  find('#offline').hidden = true;
  fill(main, loading());
  if (!route) {
    fail(Object.assign(new Error('The dashboard has no such page.'), { status: 404 }));
    return;
  }
  try {
    const [, id] = route.path.exec(path);
    const { title, content } = await route.view({ id, query, memory, signal: visit.signal, fail });
    if (!visit.signal.aborted) {
      document.title = `${title} · Neurogrove`;
      fill(main, content);
      restorePlace(main);
    }
  } catch (error) {
    fail(error);
  }
}
