import { get } from '../api/client.js';
import { follow, poll } from '../api/live.js';
import { code, download } from '../ui/buttons.js';
import { choice } from '../ui/choices.js';
import { fill, h, patch } from '../ui/dom.js';
import { dateTime, plural } from '../ui/format.js';
import { card, disclosure, pageHead } from '../ui/layout.js';
import { link, navigate } from '../ui/router.js';
import { badge, progressBar, progressText } from '../ui/status.js';
import { cancelButton, deleteButton } from './actions.js';
import { curvesCard } from './curves.js';
import { layerChangeCard } from './layer-change.js';
import { problemFacts } from './problem.js';
import { rankingCard } from './ranking.js';
import { runsCard } from './runs.js';

/**
 * @typedef {object} Scope What the cards of one problem share.
 * @property {import('../ui/router.js').Visit} visit ends when another problem is chosen
 * @property {import('../api/types.js').Spec} spec
 * @property {import('../api/types.js').Problem} problem
 * @property {(arm: string) => number} styleOf
 */

/** @type {import('../ui/router.js').View} */
export async function experimentView(visit) {
  const { id, signal } = visit;
  let experiment = await get(`/experiments/${id}`, { signal });
  const { spec } = experiment;
  const head = h('div.stack');
  const cards = h('div.stack');
  let summary = null;
  let summarised = -1;
  let shown = null;

  const problems = choice(
    visit.query,
    { name: 'problem', label: 'Problem', options: spec.problems.map(({ name }) => [name, name]) },
    showProblem,
  );

  function showHead(latest) {
    experiment = latest;
    patch(head, heading(experiment, spec));
  }

  async function summarise() {
    const { succeeded } = experiment.progress;
    if (succeeded !== summarised) {
      summary = await get(`/experiments/${id}/summary`, { signal });
      summarised = succeeded;
    }
    return summary;
  }

  function showProblem() {
    shown?.abort();
    const own = (shown = new AbortController());
    const ownSignal = AbortSignal.any([signal, own.signal]);
    const scope = {
      visit: { ...visit, signal: ownSignal, fail: error => ownSignal.aborted || visit.fail(error) },
      spec,
      problem: spec.problems.find(({ name }) => name === problems.value),
      styleOf: arm => spec.arms.findIndex(({ name }) => name === arm),
    };
    const [curves, ranking, layers, runs] = [curvesCard, rankingCard, layerChangeCard, runsCard].map(make =>
      make(scope),
    );
    fill(cards, problemFacts(scope.problem, spec.arms), curves.element, ranking.element, layers.element, runs.element);
    poll(scope.visit, async () => {
      const { done } = experiment;
      await Promise.all([
        curves.refresh(),
        runs.refresh(),
        summarise().then(latest => {
          ranking.show(latest);
          layers.show(latest);
        }),
      ]);
      return !done;
    });
  }

  showHead(experiment);
  showProblem();
  if (!experiment.done) {
    follow(visit, id, showHead);
  }
  return { title: experiment.name, content: [head, problems.element, cards, exportsCard(id, spec)] };
}

/** @type {(experiment: import('../api/types.js').Experiment, spec: import('../api/types.js').Spec) => Node[]} */
function heading(experiment, spec) {
  const size = [
    plural(spec.problems.length, 'problem'),
    plural(spec.arms.length, 'arm'),
    plural(spec.repetitions, 'repetition'),
  ];
  return [
    pageHead(experiment.name, {
      above: h('a', { href: link('/') }, 'Experiments'),
      below: [
        h('span', { role: 'status' }, badge(experiment.state)),
        h('span', progressText(experiment)),
        h('span', size.join(' × ')),
        h('span', dateTime(experiment.createdAt)),
      ],
      actions: [
        h('a.button', { href: link('/new', { from: experiment.id }) }, 'Edit a copy'),
        cancelButton(experiment, () => {}),
        deleteButton(experiment, () => navigate('/')),
      ],
    }),
    !experiment.done && progressBar(experiment.progress.fraction),
  ];
}

/** @type {(id: string, spec: import('../api/types.js').Spec) => HTMLElement} */
function exportsCard(id, spec) {
  return card(
    'Downloads',
    {
      note: 'Tidy tables of every problem, and the statistics behind this page.',
      tools: [
        download('runs.csv', `/experiments/${id}/runs.csv`, 'runs.csv'),
        download('generations.csv', `/experiments/${id}/generations.csv`, 'generations.csv'),
        download('summary.json', `/experiments/${id}/summary`, 'summary.json'),
      ],
    },
    disclosure('The spec, which gives the same results when submitted again', code(JSON.stringify(spec, null, 2))),
  );
}
