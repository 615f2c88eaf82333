import { select } from '../ui/choices.js';
import { h } from '../ui/dom.js';
import { errorPlace, field } from '../ui/form.js';
import { disclosure } from '../ui/layout.js';
import { write } from './paths.js';
import { checkboxes, setting } from './settings.js';

/** @type {(draft: import('./submission.js').Draft, index: number) => import('../ui/dom.js').Child} */
export function problemFields({ spec, schemas, datasets, redraw }, index) {
  const path = `problems[${index}]`;
  const problem = spec.problems[index];
  const { properties } = schemas.problem;
  const dataset = datasets.find(({ id, name }) => [id, name].includes(problem.dataset));
  const columns = dataset?.columns.map(({ name }) => name) ?? [];
  const [target = '', ...furtherTargets] = problem.targets ?? [];

  const datasetMenu = select(
    [...(dataset ? [] : [[problem.dataset, problem.dataset]]), ...datasets.map(({ name }) => [name, name])],
    dataset?.name,
    {
      onchange() {
        spec.problems[index] = { dataset: datasetMenu.value };
        redraw(`${path}.dataset`);
      },
    },
  );
  const targetMenu = select([['', 'Automatic'], ...columns.map(name => [name, name])], target, {
    onchange() {
      write(spec, `${path}.targets`, targetMenu.value ? [targetMenu.value] : undefined);
      for (const list of ['inputs', 'ignore']) {
        const kept = problem[list]?.filter(name => name !== targetMenu.value);
        write(spec, `${path}.${list}`, kept?.length ? kept : undefined);
      }
      redraw(`${path}.targets`);
    },
  });
  const otherColumns = columns.filter(name => name !== target);
  const ofColumns = (name, label) =>
    setting(spec, `${path}.${name}`, { ...properties[name], items: { enum: otherColumns } }, label);
  const plain = name => setting(spec, `${path}.${name}`, properties[name]);
  return [
    h(
      'div.fields',
      field(`${path}.dataset`, 'Data set', datasetMenu),
      field(`${path}.targets`, 'Target', targetMenu),
      setting(spec, `${path}.task`, { ...properties.task, description: undefined }),
    ),
    h('div.findings'),
    errorPlace(path),
    disclosure(
      'Split, inputs and forecast',
      h(
        'div.fields',
        plain('name'),
        plain('lags'),
        plain('horizon'),
        setting(spec, `${path}.time`, { ...properties.time, enum: columns }, 'Time column'),
        setting(spec, `${path}.split`, inOrder(properties.split, ['train', 'validation', 'test', 'method'])),
        ofColumns('inputs', 'Only these inputs'),
        ofColumns('ignore', 'Never these inputs'),
        target &&
          field(
            `${path}.furtherTargets`,
            'Further targets',
            checkboxes(otherColumns, furtherTargets, chosen => {
              problem.targets = [target, ...chosen];
            }),
          ),
      ),
    ),
  ];
}

/** @type {(schema: import('./schema.js').Schema, names: string[]) => import('./schema.js').Schema} */
function inOrder(schema, names) {
  return { ...schema, properties: Object.fromEntries(names.map(name => [name, schema.properties[name]])) };
}
