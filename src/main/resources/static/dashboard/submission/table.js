import { field } from '../forms/form.js';
import { write } from '../forms/paths.js';
import { checkboxes, control, inOrder, setting } from '../forms/settings.js';
import { select } from '../ui/choices.js';
import { title } from '../ui/format.js';

/** @typedef {import('../ui/dom.js').Child} Child */
/** @typedef {import('../api/types.js').Problem} Problem */

const FOREMOST = ['dataset', 'targets', 'task'];
const ORDER = [
  'name',
  'weights',
  'testDataset',
  'group',
  'time',
  'horizon',
  'detrend',
  'lags',
  'split',
  'inputs',
  'ignore',
];
const SPLIT_ORDER = ['train', 'validation', 'test', 'folds', 'method'];
/** The fields that name columns, each with what else it takes. */
const OF_COLUMNS = {
  targets: {},
  inputs: {},
  ignore: {},
  time: { '': 'None: the file’s order' },
  group: { '': 'None' },
  weights: { balanced: 'Balanced classes' },
};

/**
 * The fields of a problem on a table. Where the API takes a column or a data set, they offer those that there are.
 * @type {(draft: import('./submission.js').Draft, index: number) => {foremost: Child, summary: string, others: Child}}
 */
export function tableFields({ spec, schemas, datasets, redraw }, index) {
  const path = `problems[${index}]`;
  const problem = spec.problems[index];
  const schema = schemas.problems.dataset;
  const { properties } = schema;
  const find = wanted => datasets.find(({ id, name }) => [id, name].includes(wanted));
  const columnsOf = wanted => find(wanted)?.columns.map(({ name }) => name) ?? [];
  const columns = columnsOf(problem.dataset);
  const names = datasets.map(({ name }) => name);
  for (const name of ['dataset', 'testDataset'].filter(each => find(problem[each]))) {
    problem[name] = find(problem[name]).name;
  }

  const datasetMenu = select(
    [...new Set([...names, problem.dataset])].map(name => [name, name]),
    problem.dataset,
    {
      onchange() {
        spec.problems[index] = moved(problem, datasetMenu.value, columnsOf(datasetMenu.value));
        redraw(`${path}.dataset`);
      },
    },
  );

  /** @param {string} name */
  const oneColumn = name => ({ enum: [...Object.keys(OF_COLUMNS[name]), ...columns], names: OF_COLUMNS[name] });

  /** A menu for the first column of a list, and boxes for the further ones. */
  function columnList(name, label, furtherLabel, description) {
    const [first, ...further] = [problem[name] ?? []].flat();
    const set = list =>
      write(spec, `${path}.${name}`, list.length > 1 || (name === 'targets' && list.length) ? list : list[0]);
    const menu = control(oneColumn(name), first, chosen => {
      const kept = [problem[name] ?? []].flat().slice(1);
      set(chosen === '' ? [''] : [...new Set([chosen, ...kept])].filter(column => column != null));
      // Its new role takes the place of any other.
      for (const role of name === 'targets' ? ['inputs', 'ignore'] : []) {
        write(spec, `${path}.${role}`, unlessEmpty(problem[role]?.filter(column => column !== chosen)));
      }
    });
    menu.addEventListener('change', () => redraw(`${path}.${name}`));
    const boxes = () =>
      checkboxes(
        columns.filter(column => column !== first),
        further,
        chosen => set([first, ...chosen]),
      );
    return [
      field(`${path}.${name}`, label, menu, description),
      Boolean(first) && field(`${path}.${name}Further`, furtherLabel, boxes()),
    ];
  }

  const [target, furtherTargets] = columnList('targets', 'Target', 'Further targets');
  const someColumns = { items: { enum: columns.filter(column => column !== problem.targets?.[0]) } };
  const splitProperties = inOrder(properties.split, SPLIT_ORDER).map(name => [name, properties.split.properties[name]]);
  const additions = {
    weights: { ...oneColumn('weights'), default: 'none' },
    testDataset: { enum: names, label: 'Test data set', default: 'none' },
    inputs: someColumns,
    ignore: someColumns,
    split: { properties: Object.fromEntries(splitProperties) },
  };
  const other = name =>
    ['time', 'group'].includes(name)
      ? columnList(
          name,
          title(name),
          `Further columns of the ${name}`,
          properties[name].description.replace(/ (With a|A)n empty name.*/, ''),
        )
      : setting(spec, `${path}.${name}`, { ...properties[name], ...additions[name] });
  return {
    foremost: [
      field(`${path}.dataset`, 'Data set', datasetMenu),
      target,
      setting(spec, `${path}.task`, { ...properties.task, description: undefined }),
    ],
    summary: 'Split, inputs and forecast',
    others: [
      inOrder(schema, ORDER)
        .filter(name => !FOREMOST.includes(name))
        .map(other),
      furtherTargets,
    ],
  };
}

/** @param {string[]} [list] */
const unlessEmpty = list => (list?.length ? list : undefined);

/**
 * The problem on another data set. Choices of columns stay as far as it has them, and so does what depends on none.
 * @type {(problem: Problem, dataset: string, columns: string[]) => Problem}
 */
function moved(problem, dataset, columns) {
  const next = /** @type {Problem} */ ({ ...problem, dataset });
  for (const [name, others] of Object.entries(OF_COLUMNS)) {
    const kept = [problem[name]].flat().filter(column => columns.includes(column) || Object.hasOwn(others, column));
    write(next, name, Array.isArray(problem[name]) ? unlessEmpty(kept) : kept[0]);
  }
  if (problem.name?.includes(problem.dataset)) {
    delete next.name;
  }
  if (problem.targets && !next.targets) {
    // These were chosen for a target that is gone.
    ['task', 'lags', 'horizon', 'testDataset'].forEach(name => delete next[name]);
  }
  return next;
}
