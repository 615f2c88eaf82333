import { get, post } from '../api/client.js';
import { poll } from '../api/live.js';
import { busy } from '../ui/buttons.js';
import { openDialog } from '../ui/dialogs.js';
import { fill, h, patch } from '../ui/dom.js';
import { count, duration, plural, words } from '../ui/format.js';
import { pageHead } from '../ui/layout.js';
import { loadMeasures } from '../ui/measures.js';
import { link } from '../ui/router.js';
import { warning } from '../ui/states.js';
import { progressBar, stateBadge } from '../ui/status.js';
import { runCurvesCard } from './curves.js';
import { resultSections } from './result.js';

/** @typedef {import('../api/types.js').Run} Run */

/** @param {Run} run */
const underWay = run => ['queued', 'running'].includes(run.state);

/** @type {import('../ui/router.js').View} */
export async function runView(visit) {
  const { id, signal } = visit;
  let run = await get(`/runs/${id}`, { signal });
  const experiment = await get(`/experiments/${run.experimentId}`, { signal });
  const problem = experiment.spec.problems.find(({ name }) => name === run.problem);
  const arm = experiment.spec.arms.find(({ name }) => name === run.arm);
  const title = `${run.arm} #${run.repetition} on ${run.problem}`;
  const measures = await loadMeasures(experiment.id, problem.name, signal);
  const [head, above, below] = [h('div.stack'), h('div.stack'), h('div.stack')];
  const curves = runCurvesCard({ visit, run, problem, arm, measures });

  const cancel = busy(async () => {
    if (
      await openDialog('Cancel this run?', 'Stop the run', h('p', 'It keeps its best model so far.'), {
        kind: 'danger',
      })
    ) {
      await post(`/runs/${id}/cancel`);
    }
  });

  function showHead() {
    patch(
      head,
      pageHead(title, {
        above: [
          h('a', { href: link('/') }, 'Experiments'),
          ' / ',
          h('a', { href: link(`/experiments/${experiment.id}`, { problem: run.problem }) }, experiment.name),
        ],
        below: [h('span', { role: 'status' }, stateBadge(run)), story(run).map(text => h('span', text))],
        actions: underWay(run) && h('button.button', { onclick: cancel }, 'Cancel'),
      }),
      underWay(run) && progressBar(run.generations / (run.lastGeneration + 1)),
      run.failure && h('p.notice.error', run.failure),
      run.notice && warning(run.notice),
    );
  }

  showHead();
  poll(visit, async () => {
    run = underWay(run) ? await get(`/runs/${id}`, { signal }) : run;
    showHead();
    if (run.result && !above.hasChildNodes()) {
      const sections = resultSections({ visit, run, problem, arm, measures });
      fill(above, sections.figures);
      fill(below, sections.cards);
    }
    await curves.refresh(run);
    return underWay(run);
  });
  return { title, content: [head, above, curves.element, below] };
}

/** @type {(run: Run) => import('../ui/dom.js').Child[]} */
function story({ generations, lastGeneration, result, attempts, reusedFrom }) {
  return [
    generations > 0 && `Generation ${count(generations - 1)} of ${count(lastGeneration)}`,
    result &&
      !['completed', 'cancelled'].includes(result.stopReason) &&
      (result.stopReason === 'solved' ? 'Stopped once solved' : `Stopped by the rule on ${words(result.stopReason)}`),
    result && plural(result.evaluations, 'evaluation'),
    result && `${duration(result.cpuSeconds)} of CPU time`,
    attempts > 1 && `Worked in ${count(attempts)} turns`,
    reusedFrom && h('a', { href: link(`/runs/${reusedFrom}`) }, 'Taken over from an earlier run'),
  ].filter(Boolean);
}
