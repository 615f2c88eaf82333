import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';

const ITEM = 'neurogrove.key';
const changes = new EventTarget();
/** @type {?Promise<boolean>} One question serves every request that was refused meanwhile. */
let question = null;

/** @returns {?string} */
export function storedKey() {
  return sessionStorage.getItem(ITEM) ?? localStorage.getItem(ITEM);
}

export function forgetKey() {
  sessionStorage.removeItem(ITEM);
  localStorage.removeItem(ITEM);
}

/** @param {() => void} listener */
export function onKeyChange(listener) {
  changes.addEventListener('change', listener);
}

/**
 * @param {string} reason
 * @returns {Promise<boolean>} whether the user gave one
 */
export function askForKey(reason) {
  question ??= ask(reason).finally(() => {
    question = null;
  });
  return question;
}

/** @param {string} reason */
async function ask(reason) {
  const key = h('input', { type: 'password', name: 'key', required: true, pattern: ' *[!-~]+ *', autocomplete: 'off' });
  const remember = h('input', { type: 'checkbox' });
  const given = await openDialog('API key', 'Use this key', [
    h('p', reason),
    h('label.field', h('span.label', 'Key'), key),
    h('label.check', remember, 'Keep it on this device after the tab closes'),
  ]);
  if (given) {
    forgetKey();
    (remember.checked ? localStorage : sessionStorage).setItem(ITEM, key.value.trim());
    changes.dispatchEvent(new Event('change'));
  }
  return given;
}
