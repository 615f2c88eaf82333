import { fill, h } from './dom.js';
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
 * A {@link choice} whose options are offered later, and may change as results come in.
 * @param {URLSearchParams} query
 * @param {{name: string, label: string, menu?: boolean}} settings
 * @param {() => void} onChange
 * @returns {Readonly<Choice> & {offer: (options: Option[], initial?: string) => void}}
 */
export function changingChoice(query, settings, onChange) {
  const element = h('div', { hidden: true });
  let [present, offered] = [null, ''];
  return {
    element,
    get value() {
      return present?.value;
    },
    offer(options, wanted) {
      const initial = options.some(([value]) => value === wanted) ? wanted : undefined;
      if (options.length && offered !== JSON.stringify([options, initial])) {
        offered = JSON.stringify([options, initial]);
        present = choice(query, { ...settings, options, initial }, onChange);
        fill(element, present.element).hidden = present.element.hidden;
      }
    },
  };
}

/**
 * The training, validation or test rows; at first the last that is on offer.
 * @type {(query: URLSearchParams, parts: import('../api/types.js').Part[], onChange: () => void,
 *   name?: string) => Choice}
 */
export function partChoice(query, parts, onChange, name = 'part') {
  const options = parts.map(part => [part, PART_NAMES[part]]);
  return choice(query, { name, label: 'Rows', options, initial: parts.at(-1) }, onChange);
}
