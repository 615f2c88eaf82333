import { apiUrl, request } from '../api/client.js';
import { storedKey } from '../api/key.js';
import { openDialog } from './dialogs.js';
import { h } from './dom.js';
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
 * A plain link, which the browser streams to disk. A link cannot carry a key, so with one the file is fetched.
 * @param {string} label
 * @param {string} path under /api/v1
 * @param {string} fileName
 */
export function download(label, path, fileName) {
  const fetchFile = busy(async () => {
    const href = URL.createObjectURL(await (await request(path)).blob());
    h('a', { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  const onclick = event => {
    if (storedKey()) {
      fetchFile(event);
    }
  };
  return h('a.button.download', { href: apiUrl(path), download: fileName, onclick }, label);
}

/**
 * A block of code, with a button that copies it where the browser allows that.
 * @param {string} text
 */
export function code(text) {
  const block = h('pre', { tabindex: 0 }, text);
  const copy = h('button.button.small', { type: 'button' }, 'Copy');
  copy.onclick = busy(async () => {
    await navigator.clipboard.writeText(block.textContent);
    copy.textContent = 'Copied';
    setTimeout(() => {
      copy.textContent = 'Copy';
    }, 1500);
  });
  return h('div.code', block, navigator.clipboard && copy);
}
