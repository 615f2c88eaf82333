import { findAll, h } from '../ui/dom.js';
import { asText, parse } from './text.js';

/**
 * Turns a setting that a message names into something on the screen. Undefined leaves the words as they are.
 * @typedef {(name: string, value?: string) => HTMLElement | undefined} Pointer
 */

/** What is in single quotes is the user's own text, and stays as it is. */
const QUOTED = /(?<!\w)'.*?'(?!\w)/;
/** A value is in double quotes, or is a column with its type, or runs up to the punctuation before the next space. */
const VALUE = /"[^"]*"|[^:=']+?:(?:number|category|date|text)\b|[^\s`]+?(?=[.,;)]*(?:[\s`]|$))/;
const WITH_VALUE = new RegExp(`\`?\\b(?<name>[a-z]+(?:[A-Z][a-z]+)*)=(?<value>${VALUE.source})\`?`);
/** With no value, only a name in camel case is surely that of a setting. */
const BARE = /`?\b(?<bare>[a-z]+(?:[A-Z][a-z]+)+)\b`?/;
const MENTION = new RegExp([QUOTED, WITH_VALUE, BARE].map(({ source }) => source).join('|'), 'g');
/** A sentence, or the end of one after a colon. */
const ABOUT_A_ROUTE = /(?:^|(?<=\.) |: )(?:GET|POST) \/.*?\.(?= |$)/g;
/** Such as WORD in "missing=WORD". */
const PLACEHOLDER = /^(?:WORD|NAME|VALUE|COLUMN|YEAR|N)\b/;

/**
 * The service words its advice for callers of the API, as in "leave the line out with skipLines=782". This points at
 * the fields instead.
 * @param {string} message
 * @param {Pointer} [point]
 * @returns {import('../ui/dom.js').Child[]}
 */
export function advice(message, point = () => undefined) {
  const text = message.replace(ABOUT_A_ROUTE, words => (words.startsWith(':') ? '.' : ''));
  const pieces = [];
  let end = 0;
  for (const { 0: words, index, groups } of text.matchAll(MENTION)) {
    const value = PLACEHOLDER.test(groups.value) ? undefined : groups.value?.replace(/^"(.*)"$/, '$1');
    const name = groups.name ?? groups.bare;
    pieces.push(text.slice(end, index), (name && point(name, value)) ?? words);
    end = index + words.length;
  }
  return [...pieces, text.slice(end)];
}

/** @type {(label: string, value?: string) => string} */
export const adviceLabel = (label, value) => (value == null ? label : `${label}: ${value || 'none'}`);

/** @type {WeakMap<Element, Pointer>} */
const elsewhere = new WeakMap();

/**
 * Says where advice about an element leads when it names none of its fields.
 * @type {(scope: Element, point: Pointer) => void}
 */
export function pointElsewhere(scope, point) {
  elsewhere.set(scope, point);
}

/**
 * Points at the fields inside an element, with a button that fills one in and goes to it.
 * @param {HTMLElement} scope
 * @returns {Pointer}
 */
export const fieldPointer = scope => (name, value) => {
  const field = findAll('.field', scope).find(({ dataset }) => `.${dataset.path}`.endsWith(`.${name}`));
  if (!field) {
    return elsewhere.get(scope)?.(name, value);
  }
  const control = field.querySelector('[aria-describedby]');
  const option = [...(control.options ?? [])].find(each => each.value === value);
  const onclick = () => {
    field.closest('details')?.setAttribute('open', '');
    if (value != null && (option || control.matches('input'))) {
      follow(control, value);
    }
    control.focus();
    field.classList.add('advised');
  };
  const label = field.querySelector('.label').textContent;
  return h('button.advice', { type: 'button', onclick }, adviceLabel(label, option?.text ?? value));
};

/**
 * Gives a control the advised value. One that holds a list keeps what it has.
 * @type {(control: HTMLInputElement | HTMLSelectElement, value: string) => void}
 */
export function follow(control, value) {
  const isList = 'list' in control.dataset;
  const items = isList ? parse({ items: { type: 'string' } }, control.value) : [];
  control.value = isList ? asText([...new Set([...items, value])]) : value;
  ['input', 'change'].forEach(type => control.dispatchEvent(new Event(type, { bubbles: true })));
}
