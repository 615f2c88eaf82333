import { errorPlace, field } from '../forms/form.js';
import { inOrder, setting } from '../forms/settings.js';
import { select } from '../ui/choices.js';
import { h } from '../ui/dom.js';
import { title } from '../ui/format.js';
import { disclosure } from '../ui/layout.js';
import { tableFields } from './table.js';

/** @typedef {import('./submission.js').Draft} Draft */
/** @typedef {import('../api/types.js').Problem} Problem */

const KINDS = { dataset: 'Table', environment: 'Simulated task', external: 'Your own fitness' };

/** The field that tells a problem's kind. @type {(draft: Pick<Draft, 'schemas'>, problem: Problem) => string} */
export const kindOf = ({ schemas }, problem) => Object.keys(schemas.problems).find(kind => kind in problem);

/** @type {(draft: Draft, index: number) => import('../ui/dom.js').Child} */
export function problemFields(draft, index) {
  const { spec, schemas, redraw } = draft;
  const path = `problems[${index}]`;
  const problem = spec.problems[index];
  const kind = kindOf(draft, problem);
  const kinds = inOrder({ properties: schemas.problems }, Object.keys(KINDS));
  const menu = select(
    kinds.map(each => [each, KINDS[each] ?? title(each)]),
    kind,
    {
      onchange() {
        spec.problems[index] = { [menu.value]: firstValue(draft, menu.value), name: problem.name };
        redraw(`${path}.kind`);
      },
    },
  );
  const { foremost, summary, others } = (kind === 'dataset' ? tableFields : plainFields)(draft, index);
  return [
    h('div.fields.snug', kinds.length > 1 && field(`${path}.kind`, 'Kind', menu), foremost),
    h('div.findings'),
    errorPlace(path),
    disclosure(summary, h('div.fields', others)),
  ];
}

/** @type {(draft: Draft, kind: string) => any} */
function firstValue({ schemas, datasets, environments }, kind) {
  const { enum: choices, required = [] } = schemas.problems[kind].properties[kind];
  const named = { dataset: datasets, environment: environments }[kind]?.[0].name;
  return named ?? choices?.[0] ?? Object.fromEntries(required.map(name => [name, 1]));
}

/** The fields of any other kind than a table, as its schema has them. @type {typeof tableFields} */
function plainFields(draft, index) {
  const { spec, schemas, environments } = draft;
  const path = `problems[${index}]`;
  const problem = spec.problems[index];
  const kind = kindOf(draft, problem);
  const schema = schemas.problems[kind];
  const own = schema.properties[kind];
  const menu = () =>
    select(
      environments.map(({ name }) => [name, name]),
      problem.environment,
      { onchange: ({ target }) => Object.assign(problem, { environment: target.value }) },
    );
  return {
    foremost:
      kind === 'environment'
        ? field(`${path}.${kind}`, 'Task', menu())
        : own.properties
          ? inOrder(own, own.required ?? []).map(name => setting(spec, `${path}.${kind}.${name}`, own.properties[name]))
          : setting(spec, `${path}.${kind}`, own),
    summary: 'More settings',
    others: inOrder(schema, ['name'])
      .filter(name => name !== kind)
      .map(name => setting(spec, `${path}.${name}`, schema.properties[name])),
  };
}
