import { get } from '../api/client.js';
import { latest } from '../api/live.js';
import { counting } from '../charts/axes.js';
import { lineChart } from '../charts/lines.js';
import { changingChoice, choice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { count } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { families, isHonest, present, SCALES, unitOf, usualScale } from '../ui/measures.js';
import { empty, loading } from '../ui/states.js';

const MOST_LINES = 12;
const MOST_SAMPLED_RUNS = 100;
/** Where one arm goes on this many times as long as another, a linear axis would leave the other a sliver. */
const WIDEST_RATIO = 5;
const AXES = [
  ['generation', 'Generation'],
  ['evaluations', 'Evaluations'],
];

/** @param {import('./experiment.js').Scope} scope */
export function curvesCard({ visit, spec, problem, measures, styleOf }) {
  const { id, query, signal, fail } = visit;
  const series = changingChoice(query, { name: 'series', label: 'Series', menu: true }, () => refresh().catch(fail));
  const axis = choice(query, { name: 'by', label: 'Horizontal axis', options: AXES }, draw);
  const scale = changingChoice(query, { name: 'scale', label: 'Scale' }, draw);
  const chart = lineChart(signal);
  const [state, note] = [h('div', loading()), h('span')];
  /** One generation of each algorithm, which shows what series there are. */
  const samples = new Map();
  let groups = [];

  async function sample() {
    const algorithms = new Map(spec.arms.map(({ name, algorithm }) => [name, algorithm]));
    if (samples.size === new Set(algorithms.values()).size) {
      return;
    }
    const params = { problem: problem.name, pageSize: Math.min(MOST_SAMPLED_RUNS, 2 * spec.arms.length) };
    for (const run of (await get(`/experiments/${id}/runs`, { signal, params })).items) {
      if (run.generations > 0 && !samples.has(algorithms.get(run.arm))) {
        const last = await get(`/runs/${run.id}/generations`, {
          signal,
          params: { after: run.generations - 2, pageSize: 1 },
        });
        samples.set(algorithms.get(run.arm), last.items[0]);
      }
    }
  }

  async function load() {
    await sample();
    const had = present(measures, 'generation', ...samples.values()).filter(({ unit }) => unit !== 'list');
    const members = [...families(had).values()]
      .flat()
      .filter(({ qualifier }) => spec.arms.some(arm => isHonest(qualifier, arm)));
    const usual = members.filter(({ measure }) => measure.scopes.includes('curve'));
    const initial = usual.findLast(({ qualifier }) => qualifier !== 'mean') ?? members[0];
    const ordered = new Set([...usual, ...members]);
    series.offer(
      [...ordered].map(({ measure }) => [measure.name, measure.label]),
      initial?.measure.name,
    );
    const params = { problem: problem.name, measure: series.value };
    return series.value ? (await get(`/experiments/${id}/curves`, { signal, params })).groups : [];
  }

  function draw() {
    const measure = measures.find(({ name }) => name === series.value);
    const lines = groups.flatMap(group => {
      const curve = axis.value === 'generation' ? group.byGeneration : group.byEvaluations;
      const band = curve[series.value];
      const label = group.arm + (group.cancelled ? ' (cancelled)' : group.provisional ? ' (so far)' : '');
      return band
        ? [{ label, style: styleOf(group.arm), x: curve.x, y: band.mean, low: band.low, high: band.high }]
        : [];
    });
    fill(state, !lines.length && empty('No run of this problem has a curve yet.'));
    chart.element.hidden = !lines.length;
    if (!lines.length) {
      return;
    }
    const sign = measure.direction === 'higher' ? -1 : 1;
    const best = lines.toSorted((a, b) => sign * (a.y.at(-1) - b.y.at(-1))).slice(0, MOST_LINES);
    const ends = best.map(line => line.x.at(-1));
    const log =
      axis.value === 'evaluations' &&
      best.every(line => line.x[0] > 0) &&
      Math.max(...ends) > WIDEST_RATIO * Math.min(...ends);
    scale.offer(lines.some(line => line.y.some(value => value < 0)) ? SCALES.slice(0, 1) : SCALES, usualScale(measure));
    fill(
      note,
      `${measure.description} The mean over the runs, shaded with its 95% interval.`,
      lines.length > best.length && ` These are the ${MOST_LINES} of ${count(lines.length)} arms that end best.`,
      log && ' The arms differ so much in evaluations that this axis is logarithmic.',
    );
    chart.show({
      lines: lines.filter(line => best.includes(line)),
      across: { ...counting(Object.fromEntries(AXES)[axis.value]), log },
      unit: unitOf(measure),
      log: scale.value === 'log',
    });
  }

  const refresh = latest(load, answer => {
    groups = answer;
    draw();
  });
  return {
    element: card(
      'Learning curves',
      { note, tools: [series.element, axis.element, scale.element] },
      state,
      chart.element,
    ),
    refresh,
  };
}
