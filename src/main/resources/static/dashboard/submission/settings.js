import { select } from '../ui/choices.js';
import { h } from '../ui/dom.js';
import { errorPlace, field } from '../ui/form.js';
import { title } from '../ui/format.js';
import { read, write } from './paths.js';

/** @typedef {import('./schema.js').Schema} Schema */
/** @typedef {import('../api/types.js').Spec} Spec */

/**
 * A field that edits one place in the spec. Left empty, it leaves the setting to the service.
 * @param {Spec} spec
 * @param {string} path
 * @param {Schema} schema
 * @param {string} [label]
 * @returns {HTMLElement}
 */
export function setting(spec, path, schema, label = title(path.split('.').at(-1))) {
  if (schema.properties) {
    return h(
      'fieldset.whole',
      h('legend', label),
      h('p.hint', schema.description),
      errorPlace(path),
      h(
        'div.fields',
        Object.entries(schema.properties).map(([name, inner]) => setting(spec, `${path}.${name}`, inner)),
      ),
    );
  }
  return field(
    path,
    label,
    control(schema, read(spec, path), value => write(spec, path, value)),
    schema.description,
  );
}

/** @type {(schema: Schema, value: any, set: (value: any) => void) => HTMLElement} */
function control(schema, value, set) {
  if (schema.items?.enum) {
    return checkboxes(schema.items.enum, value ?? [], chosen => set(chosen.length ? chosen : undefined));
  }
  const options = schema.type === 'boolean' ? [true, false] : schema.enum;
  if (options) {
    const name = option => (option === true ? 'yes' : option === false ? 'no' : option);
    const usual = schema.default === undefined ? 'Automatic' : `Default: ${name(schema.default)}`;
    return select([['', usual], ...options.map(option => [String(option), name(option)])], String(value ?? ''), {
      oninput: ({ target }) => set(options[target.selectedIndex - 1]),
    });
  }
  const oninput = ({ target }) => set(target.value.trim() === '' ? undefined : parse(schema, target.value.trim()));
  return h('input', { value: asText(value), placeholder: schema.default, autocomplete: 'off', oninput });
}

/** @param {any} value */
export const asText = value => (Array.isArray(value) ? value.join(', ') || '[]' : String(value ?? ''));

/**
 * Text that is no number is sent as it is, so that the service says what is wrong with it.
 * @type {(schema: Schema, text: string) => any}
 */
function parse({ type }, text) {
  const number = word => (Number.isFinite(Number(word)) ? Number(word) : word);
  if (type === 'string') {
    return text;
  }
  // A setting with no single type, such as lags, takes a number or a list.
  return type === 'array' || (!type && /[\s,[]/.test(text))
    ? (text.match(/[^\s,[\]]+/g)?.map(number) ?? [])
    : number(text);
}

/** @type {(options: string[], chosen: string[], set: (chosen: string[]) => void) => HTMLElement} */
export function checkboxes(options, chosen, set) {
  const oninput = () => set([...group.querySelectorAll(':checked')].map(box => box.value));
  const group = h(
    'div.checks',
    { role: 'group', oninput },
    options.map(option =>
      h('label.check', h('input', { type: 'checkbox', value: option, checked: chosen.includes(option) }), option),
    ),
  );
  return group;
}
