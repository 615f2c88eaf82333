import { openDisclosures, reopen } from './layout.js';

/**
 * What each entry of the browser's history remembers beyond its URL, so that Back and a reload lead to where the user
 * was: a draft, the page of a list, the scrolling.
 * @typedef {Record<string, any>} Memory
 */

const ITEM = 'neurogrove.history';
const MOST_ENTRIES = 50;
/** A view fills in piece by piece, so its place is restored again as it grows, but for no longer than this. */
const SETTLING = 10_000;

/** @type {Map<number, Memory>} */
const entries = new Map(JSON.parse(sessionStorage.getItem(ITEM)));
/** @type {Memory} */
let present = {};
/** @type {?AbortController} */
let settling = null;

history.scrollRestoration = 'manual';
document.addEventListener('visibilitychange', store);
addEventListener('pagehide', store);

/** Notes the place in the view that is being left, and gives the memory of the entry that the browser is now at. */
export function enter() {
  notePlace();
  settling?.abort();
  const id = history.state ?? Math.random();
  history.replaceState(id, '');
  present = entries.get(id) ?? {};
  // A map keeps the order of insertion, so the entry that was seen longest ago is the first.
  entries.delete(id);
  entries.set(id, present);
  [...entries.keys()].slice(0, -MOST_ENTRIES).forEach(old => entries.delete(old));
  settling = new AbortController();
  return present;
}

/** Opens what was open and scrolls to where the user was, until they move by themselves. @param {HTMLElement} view */
export function restorePlace(view) {
  const { scroll = 0, open = [] } = present;
  const own = settling;
  const growth = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      if (!own.signal.aborted) {
        reopen(view, open);
        scrollTo(0, scroll);
      }
    }),
  );
  if (!scroll && !open.length) {
    own.abort();
    return;
  }
  growth.observe(view);
  own.signal.addEventListener('abort', () => growth.disconnect());
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    addEventListener(type, () => own.abort(), { signal: own.signal });
  }
  setTimeout(() => own.abort(), SETTLING);
}

function notePlace() {
  if (settling?.signal.aborted) {
    Object.assign(present, { scroll: scrollY, open: openDisclosures(document.body) });
  }
}

function store() {
  notePlace();
  // The drafts of very wide tables can fill the tab's storage. The latest entries matter most.
  for (let kept = entries.size; kept > 0; kept >>= 1) {
    try {
      sessionStorage.setItem(ITEM, JSON.stringify([...entries].slice(-kept)));
      return;
    } catch {
      continue;
    }
  }
}
