import { inputKey, predict } from '../api/predictions.js';
import { colour, markSwatch, resolve } from '../charts/palette.js';
import { extent, plane } from '../charts/plane.js';
import { h } from '../ui/dom.js';
import { card } from '../ui/layout.js';
import { partsOf } from '../ui/measures.js';
import { eventually } from '../ui/states.js';

/** @typedef {import('../api/predictions.js').Prediction} Prediction */

const GRID = 121;
const PIXELS_PER_CELL = 6;
const MOST_LABELS = 16;

/**
 * Which label the model gives each point of the plane. False unless it has two numeric inputs and one class target.
 * @param {import('./result.js').Subject} subject
 */
export function regionsCard(subject) {
  const { inputs, targets } = subject.model.preprocessing;
  const fits =
    subject.problem.dataset &&
    inputs.length === 2 &&
    inputs.every(input => input.type === 'number') &&
    targets.length === 1 &&
    targets[0].labels?.length <= MOST_LABELS;
  return (
    Boolean(fits) &&
    card(
      'Decision regions',
      { note: 'The shading is the model’s answer, and the marks are rows of the data.' },
      eventually(regions(subject)),
    )
  );
}

/** @param {import('./result.js').Subject} subject */
async function regions({ visit: { signal }, problem, model, examples }) {
  const [across, up] = model.preprocessing.inputs.map(inputKey);
  const [{ column, labels }] = model.preprocessing.targets;
  const samples = await Promise.all(partsOf(problem).map(examples));
  const rows = new Map(samples.flatMap(sample => sample.items).map(item => [item.row, item]));
  const points = [...rows.values()]
    .map(({ inputs, targets }) => ({ x: inputs[across], y: inputs[up], style: labels.indexOf(targets[column]) }))
    .filter(point => point.x != null && point.y != null);
  const [xRange, yRange] = [extent(points.map(point => point.x)), extent(points.map(point => point.y))];
  /** @type {(range: number[], step: number) => number} */
  const along = ([from, to], step) => from + ((to - from) * step) / (GRID - 1);
  const grid = Array.from({ length: GRID * GRID }, (_, cell) => ({
    [across]: along(xRange, cell % GRID),
    [up]: along(yRange.toReversed(), Math.floor(cell / GRID)),
  }));
  const winners = refine((await predict(model, grid, signal)).byTarget[0], labels);
  return [
    plane(signal, {
      description: `The label that the model gives for each ${across} and ${up}, with the rows of the data.`,
      x: { label: across, range: xRange },
      y: { label: up, range: yRange },
      points,
      background(context, x, y) {
        context.globalAlpha = 0.28;
        const [left, top] = [x(xRange[0]), y(yRange[1])];
        context.drawImage(picture(winners, labels), left, top, x(xRange[1]) - left, y(yRange[0]) - top);
      },
    }).element,
    h(
      'div.legend',
      labels.map((label, style) => h('span.named', markSwatch(style), h('span.cut', label))),
    ),
  ];
}

/**
 * The winning label of each pixel. Between grid points that disagree it interpolates the scores, for smooth borders.
 * @type {(grid: Prediction[], labels: string[]) => Int8Array}
 */
function refine(grid, labels) {
  const side = (GRID - 1) * PIXELS_PER_CELL;
  const winners = grid.map(prediction => labels.indexOf(prediction.value));
  const scores = grid.map(prediction => labels.map(label => prediction.scores[label]));
  return new Int8Array(side * side).map((_, pixel) => {
    const [x, y] = [((pixel % side) + 0.5) / PIXELS_PER_CELL, (Math.floor(pixel / side) + 0.5) / PIXELS_PER_CELL];
    const first = Math.floor(y) * GRID + Math.floor(x);
    const corners = [first, first + 1, first + GRID, first + GRID + 1];
    if (corners.every(corner => winners[corner] === winners[first])) {
      return winners[first];
    }
    const weights = [
      (1 - (x % 1)) * (1 - (y % 1)),
      (x % 1) * (1 - (y % 1)),
      (1 - (x % 1)) * (y % 1),
      (x % 1) * (y % 1),
    ];
    const score = label => corners.reduce((sum, corner, i) => sum + weights[i] * scores[corner][label], 0);
    return corners.map(corner => winners[corner]).reduce((best, label) => (score(label) > score(best) ? label : best));
  });
}

/** @type {(winners: Int8Array, labels: string[]) => OffscreenCanvas} */
function picture(winners, labels) {
  const side = Math.sqrt(winners.length);
  const colours = labels.map((_, style) => [...resolve(colour(style)).match(/\d+/g).map(Number), 255]);
  const image = new ImageData(side, side);
  winners.forEach((label, pixel) => image.data.set(colours[label] ?? [], 4 * pixel));
  const canvas = new OffscreenCanvas(side, side);
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}
