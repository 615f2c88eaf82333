import { errorPlace, field } from '../forms/form.js';
import { read, write } from '../forms/paths.js';
import { asText, values } from '../forms/text.js';
import { select } from '../ui/choices.js';
import { h } from '../ui/dom.js';
import { title } from '../ui/format.js';
import { disclosure } from '../ui/layout.js';

/** @typedef {import('../api/types.js').Arm} Arm */
/** @typedef {import('../api/schema.js').Schema} Schema */

/** How many arms an arm stands for. @param {Arm} arm */
export const combinations = arm => Object.values(sweptValues(arm)).reduce((product, { length }) => product * length, 1);

/**
 * A grid's lists by path, such as "trim.elite", also where it nests them.
 * @type {(arm: Arm) => Record<string, any[]>}
 */
export function sweptValues({ grid }) {
  const lists = (prefix, nested) =>
    Object.entries(nested ?? {}).flatMap(([name, value]) =>
      value?.constructor === Object ? lists(`${prefix}${name}.`, value) : [[prefix + name, [value].flat()]],
    );
  return Object.fromEntries(lists('', grid));
}

/** @type {(prefix: string, properties: Record<string, Schema>) => [path: string, schema: Schema][]} */
const plainSettings = (prefix, properties) =>
  Object.entries(properties).flatMap(([name, schema]) =>
    schema.properties ? plainSettings(`${prefix}${name}.`, schema.properties) : [[prefix + name, schema]],
  );

/**
 * Each arm as it was submitted, with those of the resolved spec that it became.
 * @type {(submitted: Arm[], resolved: Arm[]) => {given: Arm, arms: Arm[]}[]}
 */
export function expanded(submitted, resolved) {
  const unclaimed = [...resolved];
  return submitted.map(given => ({ given, arms: unclaimed.splice(0, combinations(given)) }));
}

/**
 * A field of values for each swept setting, and a menu that adds one.
 * @type {(draft: import('./submission.js').Draft, index: number) => HTMLElement}
 */
export function gridFields({ spec, schemas, redraw }, index) {
  const arm = spec.arms[index];
  const path = `arms[${index}].grid`;
  const { algorithm, name: own, grid, ...sweepable } = schemas.arms[arm.algorithm].properties;
  const properties = Object.fromEntries(plainSettings('', sweepable));
  const swept = Object.keys(sweptValues(arm));

  function set(name, list) {
    arm.grid = { ...sweptValues(arm), [name]: list };
    if (!list.length) {
      delete arm.grid[name];
    }
    if (!Object.keys(arm.grid).length) {
      delete arm.grid;
    }
  }

  const valuesField = name => {
    const oninput = ({ target }) => set(name, values(target.value));
    const input = h('input', { value: asText(sweptValues(arm)[name]), autocomplete: 'off', oninput });
    return field(`${path}.${name}`, title(name), input, example(properties[name]));
  };
  const free = Object.keys(properties).filter(name => !swept.includes(name));
  const menu = select([['', 'Choose…'], ...free.map(name => [name, title(name)])], '', {
    onchange() {
      const name = menu.value;
      const { enum: choices, type, default: usual } = properties[name];
      set(
        name,
        choices ?? (type === 'boolean' ? [false, true] : [read(arm, name) ?? usual ?? (type === 'array' ? [1] : 1)]),
      );
      write(arm, name, undefined);
      redraw(`${path}.${name}`);
    },
  });
  const element = disclosure(
    'Sweep',
    h('p.hint', 'Makes an arm for each combination of the values. Empty a field to drop its setting from the sweep.'),
    errorPlace(path),
    h('div.fields', swept.map(valuesField), field(`arms[${index}].sweep`, 'Add a setting', menu)),
  );
  element.open = swept.length > 0;
  return element;
}

/** @param {Schema} [schema] */
function example(schema) {
  const inner = schema?.items?.enum ? JSON.stringify(schema.items.enum.slice(0, 2)) : '[10], [10, 10]';
  return schema?.type === 'array' ? `Lists, such as ${inner}` : 'Values, with commas between them';
}
