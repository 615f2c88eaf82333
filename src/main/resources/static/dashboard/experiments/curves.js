import { get } from '../api/client.js';
import { latest } from '../api/live.js';
import { lineChart } from '../charts/lines.js';
import { choice, partChoice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { count } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { errorUnit, SCALES, scoredParts, usualScale } from '../ui/measures.js';
import { empty, loading } from '../ui/states.js';

const MOST_LINES = 12;

/** @param {import('./experiment.js').Scope} scope */
export function curvesCard({ visit, spec, problem, styleOf }) {
  const { id, query, signal } = visit;
  const part = partChoice(query, scoredParts(problem, ...spec.arms), draw);
  const axis = choice(
    query,
    {
      name: 'by',
      label: 'Horizontal axis',
      options: [
        ['generation', 'Generation'],
        ['evaluations', 'Evaluations'],
      ],
    },
    draw,
  );
  const scale = choice(query, { name: 'scale', label: 'Scale', options: SCALES, initial: usualScale(problem) }, draw);
  const chart = lineChart(signal);
  const state = h('div', loading());
  const note = h('span');
  let groups = [];

  function draw() {
    const lines = groups.flatMap(group => {
      const curve = axis.value === 'generation' ? group.byGeneration : group.byEvaluations;
      const band = curve[`${part.value}Error`];
      const label = group.provisional ? `${group.arm} (so far)` : group.arm;
      return band
        ? [{ label, style: styleOf(group.arm), x: curve.x, y: band.mean, low: band.low, high: band.high }]
        : [];
    });
    const best = lines.toSorted((a, b) => a.y.at(-1) - b.y.at(-1)).slice(0, MOST_LINES);
    fill(
      note,
      'The mean error of each run’s best network, shaded with its 95% interval.',
      lines.length > best.length && ` These are the ${MOST_LINES} of ${count(lines.length)} arms that end lowest.`,
    );
    fill(state, !lines.length && empty('No run of this problem has a curve yet.'));
    chart.element.hidden = !lines.length;
    chart.show({
      lines: lines.filter(line => best.includes(line)),
      xLabel: axis.value === 'generation' ? 'Generation' : 'Evaluations',
      unit: errorUnit(problem),
      log: scale.value === 'log',
    });
  }

  return {
    element: card(
      'Learning curves',
      { note, tools: [part.element, axis.element, scale.element] },
      state,
      chart.element,
    ),
    refresh: latest(
      () => get(`/experiments/${id}/curves`, { signal, params: { problem: problem.name } }),
      answer => {
        groups = answer.groups;
        draw();
      },
    ),
  };
}
