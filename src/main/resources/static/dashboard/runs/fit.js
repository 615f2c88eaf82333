import { predict } from '../api/predictions.js';
import { lineChart } from '../charts/lines.js';
import { resolve } from '../charts/palette.js';
import { extent, plane } from '../charts/plane.js';
import { choice, partChoice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { count, quantity } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { scoredParts } from '../ui/measures.js';
import { eventually } from '../ui/states.js';
import { confusionMatrix } from './confusion.js';

/**
 * Sets the model's answers against the truth: a confusion matrix for classes, and a plot for numbers.
 * @param {import('./result.js').Subject} subject
 */
export function fitCard({ visit: { query, signal }, problem, arm, model, scores, examples }) {
  const { targets } = model.preprocessing;
  const part = partChoice(query, scoredParts(problem, arm), draw);
  const target = choice(
    query,
    { name: 'target', label: 'Target', menu: true, options: targets.map(({ column }) => [column, column]) },
    draw,
  );
  const classes = problem.task === 'classification';
  const body = h('div');

  function draw() {
    const index = targets.findIndex(({ column }) => column === target.value);
    const score = scores[part.value].targets?.[index] ?? scores[part.value];
    fill(body, classes ? confusionMatrix(targets[index].labels, score.confusion) : eventually(plot(index, score)));
  }

  async function plot(index, score) {
    const { column } = targets[index];
    const { total, items } = await examples(/** @type {import('../api/types.js').Part} */ (part.value));
    const { byTarget } = await predict(
      model,
      items.map(item => item.inputs),
      signal,
    );
    const points = items.map((item, i) => ({ x: item.targets[column], y: byTarget[index][i].value, style: 0 }));
    return [
      problem.task === 'forecast' ? overTime(signal, points, column, total) : scatter(signal, points, column),
      h(
        'p.note',
        `The largest error is ${quantity(Number(score.maxError?.toPrecision(4)))}.`,
        items.length < total && ` The plot has ${count(items.length)} of ${count(total)} rows, evenly spread.`,
      ),
    ];
  }

  draw();
  return card(
    classes ? 'Confusion matrix' : 'Predicted against actual',
    { tools: [target.element, part.element] },
    body,
  );
}

/** @typedef {{x: number, y: ?number, style: number}} Pair the actual value and the predicted one */

/** @type {(signal: AbortSignal, pairs: Pair[], column: string) => HTMLElement} */
function scatter(signal, pairs, column) {
  const points = pairs.filter(pair => pair.y != null);
  const range = extent(points.flatMap(point => [point.x, point.y]));
  return plane(signal, {
    description: `Predicted against actual ${column}. A perfect model’s points lie on the diagonal.`,
    x: { label: `Actual ${column}`, range },
    y: { label: 'Predicted', range },
    points,
    background(context, x, y) {
      context.beginPath();
      range.forEach(value => context.lineTo(x(value), y(value)));
      context.setLineDash([5, 5]);
      context.lineWidth = devicePixelRatio;
      context.strokeStyle = resolve('var(--muted)');
      context.stroke();
    },
  });
}

/** @type {(signal: AbortSignal, pairs: Pair[], column: string, total: number) => HTMLElement} */
function overTime(signal, pairs, column, total) {
  const x = pairs.map((_, index) => Math.floor(((total - 1) * index) / Math.max(1, pairs.length - 1)));
  const chart = lineChart(signal);
  chart.show({
    lines: [
      { label: 'Actual', style: 0, x, y: pairs.map(pair => pair.x) },
      { label: 'Forecast', style: 1, x, y: pairs.map(pair => pair.y) },
    ],
    xLabel: 'Step',
    unit: { name: column, format: quantity, tick: quantity },
    signed: true,
  });
  return chart.element;
}
