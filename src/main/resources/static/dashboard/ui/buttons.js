import { apiUrl, request } from '../api/client.js';
import { storedKey } from '../api/key.js';
import { openDialog } from './dialogs.js';
import { h } from './dom.js';
import { count } from './format.js';
import { failure } from './states.js';

/**
 * A click handler that ignores further clicks while it works, and shows a failure in a dialog.
 * @param {() => Promise<unknown>} action
 * @returns {(event: Event) => Promise<void>}
 */
export function busy(action) {
  return async event => {
    event.preventDefault();
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    if (control.ariaBusy) {
      return;
    }
    control.ariaBusy = 'true';
    try {
      await action();
    } catch (error) {
      if (error.name !== 'AbortError') {
        openDialog('That did not work', null, failure(error));
      }
    } finally {
      control.ariaBusy = null;
    }
  };
}

/**
 * A link to a file, which the browser streams to disk. A link cannot carry a key, and would save a refusal as the file,
 * so with a key, and for any file that is not said to be large, it is fetched first.
 * @param {string} label
 * @param {string} path under /api/v1
 * @param {{stem: (string | number)[], ending: string, large?: boolean}} file the words of its name, and how that ends
 */
export function download(label, path, { stem, ending, large }) {
  const fileName =
    stem
      .map(
        word =>
          `${word}`
            .slice(0, 40)
            .match(/[\p{L}\p{N}_]+/gu)
            ?.join('-') ?? '',
      )
      .join('-') + ending;
  const fetchFile = busy(async () => save(await (await request(path)).blob(), fileName));
  const onclick = event => {
    if (storedKey() || !large) {
      fetchFile(event);
    }
  };
  return h('a.button.download', { href: apiUrl(path), download: fileName, onclick }, label);
}

/** @type {(content: Blob, fileName: string) => void} */
export function save(content, fileName) {
  const href = URL.createObjectURL(content);
  h('a', { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A block of code, with a button that copies it where the browser allows that.
 * @param {string} text
 * @param {number} [most] the characters that are shown. All of them are copied.
 */
export function code(text, most = Infinity) {
  const cut = text.length > most;
  const block = h(
    'pre',
    { tabindex: 0 },
    cut ? `${text.slice(0, most)}\n… and ${count(text.length - most)} more characters` : text,
  );
  const copy = h('button.button.small', { type: 'button' }, 'Copy');
  copy.onclick = busy(async () => {
    await navigator.clipboard.writeText(cut ? text : block.textContent);
    copy.textContent = 'Copied';
    setTimeout(() => {
      copy.textContent = 'Copy';
    }, 1500);
  });
  return h('div.code', block, navigator.clipboard && copy);
}
