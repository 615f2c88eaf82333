import { predict, targetKey } from '../api/predictions.js';
import { counting, timeline } from '../charts/axes.js';
import { lineChart } from '../charts/lines.js';
import { extent, guide, plane } from '../charts/plane.js';
import { changingChoice, choice, partChoice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { count, list, plural, quantity } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { scoredParts } from '../ui/measures.js';
import { innerVisits } from '../ui/router.js';
import { eventually } from '../ui/states.js';

/** @typedef {{row: number, actual: number, predicted: ?number, time?: string | number}} Pair */

/**
 * Sets the model's numbers against the truth: over time for a forecast, and else against each other.
 * @param {import('./result.js').Subject} subject
 */
export function fitCard({ visit, problem, arm, model, scores, examples }) {
  const { query } = visit;
  const { targets } = model.preprocessing;
  const forecast = problem.task === 'forecast';
  const ahead = ({ horizon = problem.horizon }) => `${plural(horizon, 'step')} ahead`;
  const options = targets.map(each => [targetKey(each), each.horizon ? `${each.column}, ${ahead(each)}` : each.column]);
  const target = choice(query, { name: 'target', label: 'Target', menu: true, options }, draw);
  const series = changingChoice(query, { name: 'series', label: 'Series', menu: true }, draw);
  const part = partChoice(query, scoredParts(scores, arm), draw);
  const nextVisit = innerVisits(visit);
  const body = h('div');

  function draw() {
    body.style.minHeight = `${body.offsetHeight}px`;
    fill(body, eventually(plot(nextVisit().signal)));
  }

  /** @param {AbortSignal} signal */
  async function plot(signal) {
    const key = target.value;
    const index = options.findIndex(([value]) => value === key);
    const { column } = targets[index];
    const { total, items } = await examples(/** @type {import('../api/types.js').Part} */ (part.value));
    signal.throwIfAborted();
    const groups = Map.groupBy(items, ({ group }) => (forecast && group) || '');
    series.offer([...groups.keys()].map(name => [name, name]));
    const rows = groups.get(series.value);
    const { byTarget } = await predict(
      model,
      rows.map(row => row.inputs),
      signal,
    );
    const pairs = rows.map((row, i) => ({
      row: row.row,
      actual: row.targets[key],
      predicted: byTarget[index][i].value,
      time: row.times?.[key] ?? row.time,
    }));
    return [
      forecast
        ? overTime(signal, pairs, column, `Forecast, ${ahead(targets[index])}`, list([problem.time].flat()))
        : scatter(signal, pairs, column),
      items.length < total &&
        h('p.note', `The plot draws on ${count(items.length)} of ${count(total)} rows, evenly spread.`),
    ];
  }

  draw();
  return card(
    forecast ? 'Forecast against actual' : 'Predicted against actual',
    { tools: [series.element, target.element, part.element] },
    body,
  );
}

/** @type {(signal: AbortSignal, pairs: Pair[], column: string) => HTMLElement} */
function scatter(signal, pairs, column) {
  const points = pairs
    .filter(pair => pair.predicted != null)
    .map(pair => ({ x: pair.actual, y: pair.predicted, style: 0 }));
  const range = extent(points.flatMap(point => [point.x, point.y]));
  return plane(signal, {
    description: `Predicted against actual ${column}. A perfect model’s points lie on the diagonal.`,
    x: { label: `Actual ${column}`, range },
    y: { label: 'Predicted', range },
    points,
    background: (context, x, y) => guide(context, [x(range[0]), y(range[0])], [x(range[1]), y(range[1])]),
  }).element;
}

/**
 * Each forecast stands at the time that it is for.
 * @type {(signal: AbortSignal, pairs: Pair[], column: string, label: string, timeName: string) => HTMLElement}
 */
function overTime(signal, pairs, column, label, timeName) {
  const { across, x } =
    pairs[0].time == null
      ? { across: counting('Row'), x: pairs.map(pair => pair.row) }
      : timeline(
          timeName,
          pairs.map(pair => pair.time),
        );
  const chart = lineChart(signal);
  chart.show({
    lines: [
      { label: 'Actual', style: 0, x, y: pairs.map(pair => pair.actual) },
      { label, style: 1, x, y: pairs.map(pair => pair.predicted) },
    ],
    across,
    unit: { name: column, format: quantity, tick: quantity },
    signed: true,
  });
  return chart.element;
}
