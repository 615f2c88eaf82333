import { select } from '../ui/choices.js';
import { h } from '../ui/dom.js';
import { errorPlace, field } from '../ui/form.js';
import { disclosure } from '../ui/layout.js';
import { setting } from './settings.js';

/** The settings that most users change. An algorithm's others are folded away. */
const FOREMOST = ['architecture', 'mode', 'hiddenLayers', 'generations', 'epochs', 'effort', 'maxConnections'];

/** @type {(draft: import('./submission.js').Draft, index: number) => import('../ui/dom.js').Child} */
export function armFields({ spec, schemas, redraw }, index) {
  const path = `arms[${index}]`;
  const { algorithm } = spec.arms[index];
  const { properties, description } = schemas.arms[algorithm];
  const menu = select(
    Object.keys(schemas.arms).map(name => [name, name]),
    algorithm,
    {
      onchange() {
        spec.arms[index] = { algorithm: menu.value };
        redraw(`${path}.algorithm`);
      },
    },
  );
  const foremost = FOREMOST.filter(name => name in properties);
  const others = Object.keys(properties).filter(name => !['algorithm', 'name', ...foremost].includes(name));
  const bulk = name => (properties[name].properties ? 2 : properties[name].items?.enum ? 1 : 0);
  const brief = name => setting(spec, `${path}.${name}`, { ...properties[name], description: undefined });
  return [
    h('div.fields.compact', field(`${path}.algorithm`, 'Algorithm', menu), ['name', ...foremost].map(brief)),
    h('p.hint', description),
    errorPlace(path),
    disclosure(
      'More settings',
      h(
        'div.fields',
        others.sort((a, b) => bulk(a) - bulk(b)).map(name => setting(spec, `${path}.${name}`, properties[name])),
      ),
    ),
  ];
}
