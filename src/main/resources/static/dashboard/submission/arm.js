import { errorPlace, field } from '../forms/form.js';
import { inOrder, setting } from '../forms/settings.js';
import { select } from '../ui/choices.js';
import { h } from '../ui/dom.js';
import { disclosure } from '../ui/layout.js';
import { gridFields } from './grid.js';

/** The settings that most users change. An algorithm's others are folded away. */
const FOREMOST = ['name', 'architecture', 'mode', 'hiddenLayers', 'generations', 'epochs', 'effort', 'maxConnections'];
/** These mean the same in every algorithm, so they stay when it is changed. */
const COMMON = ['name', 'stop'];

/** @type {(draft: import('./submission.js').Draft, index: number) => import('../ui/dom.js').Child} */
export function armFields(draft, index) {
  const { spec, schemas, redraw } = draft;
  const path = `arms[${index}]`;
  const arm = spec.arms[index];
  const schema = schemas.arms[arm.algorithm];
  const menu = select(
    Object.keys(schemas.arms).map(name => [name, name]),
    arm.algorithm,
    {
      onchange() {
        spec.arms[index] = changed(arm, menu.value, schema, schemas.arms[menu.value]);
        redraw(`${path}.algorithm`);
      },
    },
  );
  const names = inOrder(schema, FOREMOST).filter(name => !['algorithm', 'grid'].includes(name));
  const { foremost = [], others = [] } = Object.groupBy(names, name =>
    FOREMOST.includes(name) ? 'foremost' : 'others',
  );
  const full = name => setting(spec, `${path}.${name}`, schema.properties[name]);
  const brief = name => setting(spec, `${path}.${name}`, { ...schema.properties[name], description: undefined });
  return [
    h('div.fields.compact', field(`${path}.algorithm`, 'Algorithm', menu), foremost.map(brief)),
    h('p.hint', schema.description?.replaceAll('`', '')),
    errorPlace(path),
    disclosure('More settings', h('div.fields', others.map(full))),
    gridFields(draft, index),
  ];
}

/**
 * The arm under another algorithm, with each setting that this one describes in the same way.
 * @type {(arm: import('../api/types.js').Arm, algorithm: string, from: import('../api/schema.js').Schema,
 *   to: import('../api/schema.js').Schema) => import('../api/types.js').Arm}
 */
function changed(arm, algorithm, from, to) {
  const same = name =>
    COMMON.includes(name) || JSON.stringify(from.properties[name]) === JSON.stringify(to.properties[name]);
  const shared = settings => Object.fromEntries(Object.entries(settings).filter(([name]) => same(name.split('.')[0])));
  const { grid = {}, ...settings } = arm;
  return { algorithm, ...shared(settings), ...(Object.keys(shared(grid)).length > 0 && { grid: shared(grid) }) };
}
