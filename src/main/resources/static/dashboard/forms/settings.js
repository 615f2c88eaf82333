import { select } from '../ui/choices.js';
import { h } from '../ui/dom.js';
import { title } from '../ui/format.js';
import { errorPlace, field } from './form.js';
import { read, write } from './paths.js';
import { asText, parse } from './text.js';

/**
 * A schema of the API, with what a form adds to it: a label, names for the choices, values to suggest, and whether
 * its text lists several things.
 * @typedef {import('../api/schema.js').Schema & {label?: string, names?: Record<string, string>, suggestions?:
 *   string[],
 *   list?: boolean}} Setting
 */

let lists = 0;

/**
 * A field that edits one place in a request. Left empty, it leaves the setting to the service.
 * @param {object} request
 * @param {string} path
 * @param {Setting} schema
 * @returns {import('../ui/dom.js').Child}
 */
export function setting(request, path, schema) {
  const label = schema.label ?? title(path.split('.').at(-1));
  if (schema.properties) {
    return h(
      'fieldset.whole',
      h('legend', label),
      h('p.hint', schema.description?.replaceAll('`', '')),
      errorPlace(path),
      h(
        'div.fields',
        Object.entries(schema.properties).map(([name, inner]) => setting(request, `${path}.${name}`, inner)),
      ),
    );
  }
  const input = control(schema, read(request, path), value => write(request, path, value));
  const element = field(path, label, input, schema.description);
  if (schema.suggestions) {
    const options = schema.suggestions.map(value => h('option', { value }));
    input.setAttribute('list', element.appendChild(h('datalist', { id: `list-${++lists}` }, options)).id);
  }
  return element;
}

/** @type {(schema: Setting, value: any, set: (value: any) => void) => HTMLElement} */
export function control(schema, value, set) {
  if (schema.items?.enum) {
    return checkboxes(schema.items.enum, [value ?? []].flat(), chosen => set(chosen.length ? chosen : undefined));
  }
  if (schema.type === 'boolean' || schema.enum) {
    return menu(schema, value, set);
  }
  return h('input', {
    // Where a setting takes a number or a list, 12 and [12] differ.
    value: !schema.type && Array.isArray(value) && value.length === 1 ? `[${asText(value)}]` : asText(value),
    placeholder: schema.default,
    autocomplete: 'off',
    'data-list': schema.type === 'array' || schema.list,
    oninput: ({ target }) => set(target.value.trim() === '' ? undefined : parse(schema, target.value.trim())),
  });
}

/** @type {(schema: Setting, value: any, set: (value: any) => void) => HTMLElement} */
function menu({ enum: choices, default: usual, names }, value, set) {
  const known = new Map(Object.entries({ ...(!choices && { true: 'Yes', false: 'No' }), ...names }));
  const name = option => known.get(String(option)) ?? String(option);
  // A value that is not on offer is still shown, since it will be sent.
  const options = [...new Set([...(choices ?? [true, false]), value])].filter(option => option != null);
  // The empty text can be a choice of its own, such as no column.
  const unset = options.includes('') ? ' ' : '';
  const choose = ({ target }) => set(options[target.selectedIndex - 1]);
  return select(
    [
      [unset, usual === undefined ? 'Automatic' : `Default: ${name(usual)}`],
      ...options.map(option => [String(option), name(option)]),
    ],
    String(value ?? unset),
    { onchange: choose },
  );
}

/**
 * Gives the choices in the order in which they were ticked.
 * @type {(options: string[], chosen: string[], set: (chosen: string[]) => void) => HTMLElement}
 */
export function checkboxes(options, chosen, set) {
  const ticked = new Set(chosen);
  const oninput = ({ target }) => {
    ticked[target.checked ? 'add' : 'delete'](target.value);
    set([...ticked]);
  };
  return h(
    'div.checks',
    { role: 'group', oninput },
    [...new Set([...options, ...chosen])].map(option =>
      h('label.check', h('input', { type: 'checkbox', value: option, checked: ticked.has(option) }), h('span', option)),
    ),
  );
}

/**
 * The names of a schema's properties: first those that are listed, then the others, with the bulky ones last.
 * @type {(schema: Setting, first: string[]) => string[]}
 */
export function inOrder({ properties }, first) {
  const bulk = name => (properties[name].properties ? 2 : properties[name].items?.enum ? 1 : 0);
  const others = Object.keys(properties).filter(name => !first.includes(name));
  return [...first.filter(name => name in properties), ...others.sort((a, b) => bulk(a) - bulk(b))];
}
