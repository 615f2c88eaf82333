import { named } from '../charts/palette.js';
import { choice } from '../ui/choices.js';
import { h, patch } from '../ui/dom.js';
import { count } from '../ui/format.js';
import { card, table } from '../ui/layout.js';
import { mainMeasure, PART_NAMES, present, scoredParts, shown } from '../ui/measures.js';
import { pager } from '../ui/pager.js';
import { link } from '../ui/router.js';
import { empty, loading } from '../ui/states.js';
import { STATE_OPTIONS, stateBadge } from '../ui/status.js';

/** @param {import('./experiment.js').Scope} scope */
export function runsCard({ visit, spec, problem, measures, styleOf }) {
  const filter = (name, label, options) =>
    choice(visit.query, { name, label, menu: true, options }, () => pages.reload());
  const arm = filter('arm', 'Arm', [['', 'Every arm'], ...spec.arms.map(({ name }) => [name, name])]);
  const state = filter('state', 'State', STATE_OPTIONS);
  const [note, body] = [h('span'), h('div', loading())];
  const partsOf = run => (run.result ? scoredParts(run.result, spec.arms[styleOf(run.arm)]) : []);

  /** @param {import('../api/types.js').Run[]} runs */
  function show(runs) {
    const results = runs.map(run => run.result).filter(Boolean);
    const main = mainMeasure(measures, ...results);
    const score = (run, part) =>
      !partsOf(run).includes(part)
        ? '–'
        : run.result[part].overflowed
          ? 'overflowed'
          : shown(main, run.result[part][main.name]);
    const columns = [
      {
        head: 'Run',
        cell: run => h('a', { href: link(`/runs/${run.id}`) }, named(styleOf(run.arm), run.arm, ` #${run.repetition}`)),
      },
      {
        head: 'State',
        kind: runs.every(run => run.state === 'succeeded') ? 'wide-only' : null,
        cell: run => [stateBadge(run), run.reusedFrom && h('span.tag', 'taken over')],
      },
      ...Object.entries(PART_NAMES)
        .filter(([part]) => runs.flatMap(partsOf).some(each => each === part))
        .map(([part, head]) => ({ head, numeric: true, cell: run => score(run, part) })),
      ...present(measures, 'run', ...results).map(measure => ({
        head: measure.label,
        numeric: true,
        cell: run => shown(measure, run.result?.[measure.name]),
      })),
      { head: 'Generation', numeric: true, cell: run => count(run.generations ? run.generations - 1 : null) },
      runs.some(run => run.failure) && { head: 'Failure', kind: 'wraps wide', cell: run => run.failure },
    ];
    patch(
      note,
      main && `${main.label} of each run’s final network. `,
      problem.dataset && 'Runs with the same number share their rows.',
    );
    patch(body, runs.length ? table('Runs', columns, runs) : empty('No run matches.'));
  }

  const pages = pager(
    visit,
    `/experiments/${visit.id}/runs`,
    () => ({ problem: problem.name, arm: arm.value, state: state.value, pageSize: 15 }),
    show,
  );
  return {
    element: card('Runs', { note, tools: [arm.element, state.element] }, body, pages.element),
    refresh: pages.refresh,
  };
}
