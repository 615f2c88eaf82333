import { lineSwatch } from '../charts/palette.js';
import { choice } from '../ui/choices.js';
import { h, patch } from '../ui/dom.js';
import { count, duration, title } from '../ui/format.js';
import { card, table } from '../ui/layout.js';
import { errorUnit, PART_NAMES, scoredParts } from '../ui/measures.js';
import { pager } from '../ui/pager.js';
import { link } from '../ui/router.js';
import { empty, loading } from '../ui/states.js';
import { badge } from '../ui/status.js';

const STATES = ['queued', 'running', 'succeeded', 'failed', 'cancelled'];

/** @param {import('./experiment.js').Scope} scope */
export function runsCard({ visit, spec, problem, styleOf }) {
  const filter = (name, options) =>
    choice(visit.query, { name, label: title(name), menu: true, options: [['', `Every ${name}`], ...options] }, () =>
      pages.restart(),
    );
  const arm = filter(
    'arm',
    spec.arms.map(({ name }) => [name, name]),
  );
  const state = filter(
    'state',
    STATES.map(each => [each, title(each)]),
  );
  const body = h('div', loading());
  const { format } = errorUnit(problem);

  /** @param {import('../api/types.js').Run[]} runs */
  const runTable = runs =>
    table(
      'Runs',
      [
        {
          head: 'Run',
          cell: run =>
            h(
              'a.named',
              { href: link(`/runs/${run.id}`) },
              lineSwatch(styleOf(run.arm)),
              `${run.arm} #${run.repetition}`,
            ),
        },
        { head: 'State', cell: run => badge(run.state) },
        ...scoredParts(problem, ...spec.arms).map(part => ({
          head: PART_NAMES[part],
          numeric: true,
          cell: run => format(run.result?.[part].error),
        })),
        runs.some(run => run.result?.estimatedError != null) && {
          head: 'Expected',
          numeric: true,
          cell: run => format(run.result?.estimatedError),
        },
        { head: 'Connections', numeric: true, cell: run => count(run.result?.connections) },
        { head: 'Generation', numeric: true, cell: run => count(run.generations ? run.generations - 1 : null) },
        { head: 'CPU time', numeric: true, cell: run => duration(run.result?.cpuSeconds) },
        runs.some(run => run.failure) && { head: 'Failure', kind: 'wraps', cell: run => run.failure },
      ],
      runs,
    );

  const pages = pager(
    visit,
    `/experiments/${visit.id}/runs`,
    () => ({ problem: problem.name, arm: arm.value, state: state.value, pageSize: 15 }),
    runs => patch(body, runs.length ? runTable(runs) : empty('No run matches.')),
  );
  const note = `${errorUnit(problem).name} of each run’s final network. Runs with the same number share their rows.`;
  return {
    element: card('Runs', { note, tools: [arm.element, state.element] }, body, pages.element),
    refresh: pages.refresh,
  };
}
