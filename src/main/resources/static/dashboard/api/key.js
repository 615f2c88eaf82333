import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';

const ITEM = 'neurogrove.key';
/** When keys were last forgotten. Every tab sees it, also one that was asleep then, and drops a key from before. */
const FORGOTTEN = 'neurogrove.forgotten';
const changes = new EventTarget();
/** @type {?Promise<boolean>} One question serves every request that was refused meanwhile. */
let question = null;

addEventListener('storage', ({ key }) => {
  if (key === FORGOTTEN) {
    location.reload();
  } else if (key === ITEM) {
    changes.dispatchEvent(new Event('change'));
  }
});

/** @returns {?string} */
export function storedKey() {
  const forgotten = localStorage.getItem(FORGOTTEN);
  if (forgotten && sessionStorage.getItem(FORGOTTEN) !== forgotten) {
    sessionStorage.removeItem(ITEM);
    sessionStorage.setItem(FORGOTTEN, forgotten);
  }
  return sessionStorage.getItem(ITEM) ?? localStorage.getItem(ITEM);
}

/** Also clears what the key has shown, in every tab. */
export function forgetKey() {
  localStorage.removeItem(ITEM);
  localStorage.setItem(FORGOTTEN, String(Date.now()));
  location.reload();
}

/** @param {() => void} listener */
export function onKeyChange(listener) {
  changes.addEventListener('change', listener);
}

/**
 * @param {string} reason
 * @param {(key: string) => Promise<boolean>} known whether the service knows a key. No other is stored.
 * @returns {Promise<boolean>} whether the user gave one
 */
export function askForKey(reason, known) {
  question ??= ask(reason, known).finally(() => {
    question = null;
  });
  return question;
}

/** @type {(reason: string, known: (key: string) => Promise<boolean>, kept?: boolean) => Promise<boolean>} */
async function ask(reason, known, kept = false) {
  const field = h('input', {
    type: 'password',
    name: 'key',
    required: true,
    pattern: ' *[!-~]+ *',
    autocomplete: 'off',
  });
  const keep = h('input', { type: 'checkbox', checked: kept });
  const given = await openDialog('API key', 'Use this key', [
    h('p', reason),
    h('label.field', h('span.label', 'Key'), field),
    h('label.check', keep, 'Keep it on this device after the tab closes'),
  ]);
  if (!given) {
    return false;
  }
  const key = field.value.trim();
  if (!(await known(key))) {
    return ask('The service does not know that key.', known, keep.checked);
  }
  sessionStorage.removeItem(ITEM);
  (keep.checked ? localStorage : sessionStorage).setItem(ITEM, key);
  changes.dispatchEvent(new Event('change'));
  return true;
}
