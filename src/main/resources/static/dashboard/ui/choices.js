import { h } from './dom.js';
import { PART_NAMES } from './measures.js';
import { remember } from './router.js';

/** @typedef {string[]} Option A value and its label. */
/** @typedef {{element: HTMLElement, value: string}} Choice */

const MOST_SEGMENTS = 6;

/** @type {(options: Option[], chosen: ?string, attributes?: object) => HTMLSelectElement} */
export function select(options, chosen, attributes = {}) {
  return h(
    'select',
    attributes,
    options.map(([value, label]) => h('option', { value, selected: value === chosen }, label)),
  );
}

/**
 * One of several options, kept in the URL: a row of buttons, or a menu where they are many.
 * @param {URLSearchParams} query
 * @param {{name: string, label: string, options: Option[], initial?: string, menu?: boolean}} settings
 * @param {() => void} onChange
 * @returns {Choice}
 */
export function choice(query, { name, label, options, initial = options[0][0], menu }, onChange) {
  const self = {
    element: null,
    value: options.some(([value]) => value === query.get(name)) ? query.get(name) : initial,
  };
  const onchange = event => {
    self.value = event.target.value;
    query.set(name, self.value);
    remember(name, self.value === initial ? '' : self.value);
    onChange();
  };
  self.element =
    menu || options.length > MOST_SEGMENTS
      ? select(options, self.value, { 'aria-label': label, name, onchange })
      : h(
          'div.segments',
          { role: 'radiogroup', 'aria-label': label, onchange },
          options.map(([value, text]) =>
            h('label', h('input', { type: 'radio', name, value, checked: value === self.value }), h('span', text)),
          ),
        );
  self.element.hidden = options.length < 2;
  return self;
}

/**
 * The training, validation or test rows; at first the last that is on offer.
 * @type {(query: URLSearchParams, parts: import('../api/types.js').Part[], onChange: () => void) => Choice}
 */
export function partChoice(query, parts, onChange) {
  const options = parts.map(part => [part, PART_NAMES[part]]);
  return choice(query, { name: 'part', label: 'Rows', options, initial: parts.at(-1) }, onChange);
}
