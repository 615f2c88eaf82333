import { quantity } from '../ui/format.js';
import { axes, frame, paint } from './frame.js';
import { colour, resolve, traceMark } from './palette.js';

/** @typedef {{label: string, range: number[]}} Dimension */

/** The range of the values, with a margin. @param {number[]} values */
export function extent(values) {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const margin = (max - min) * 0.06 || 1;
  return [min - margin, max + margin];
}

/** A dashed line to compare with. @type {(context: CanvasRenderingContext2D, from: number[], to: number[]) => void} */
export function guide(context, from, to) {
  context.save();
  context.beginPath();
  [from, to].forEach(([x, y]) => context.lineTo(x, y));
  context.setLineDash([5, 5]);
  context.lineWidth = devicePixelRatio;
  context.strokeStyle = resolve('var(--muted)');
  context.stroke();
  context.restore();
}

/**
 * A scatter plot over a background.
 * @param {AbortSignal} signal
 * @param {object} settings
 * @param {string} settings.description for those who cannot see it
 * @param {Dimension} settings.x
 * @param {Dimension} settings.y
 * @param {{x: number, y: number, style: number}[]} [settings.points]
 * @param {number} [settings.height] the most
 * @param {Parameters<typeof paint>[1]} settings.background
 * @returns {{element: HTMLElement, repaint: () => void}}
 */
export function plane(signal, { description, x, y, points = [], height = 460, background }) {
  const draw = plot =>
    paint(plot, (context, toX, toY) => {
      context.save();
      background(context, toX, toY);
      context.restore();
      const colours = new Map(
        [...new Set(points.map(point => point.style))].map(style => [style, resolve(colour(style))]),
      );
      context.strokeStyle = resolve('var(--surface)');
      context.lineWidth = 0.75 * devicePixelRatio;
      for (const point of points) {
        traceMark(context, point.style, toX(point.x), toY(point.y), (points.length > 400 ? 2.8 : 4) * devicePixelRatio);
        context.fillStyle = colours.get(point.style);
        context.fill();
        context.stroke();
      }
    });
  const chart = frame(
    signal,
    width => Math.min(width - 20, height),
    () => ({
      data: [x.range, y.range],
      options: {
        axes: axes({ label: x.label, tick: quantity }, { label: y.label, tick: quantity }),
        scales: { x: { time: false, range: x.range }, y: { range: y.range } },
        series: [{}, { paths: () => null, points: { show: false } }],
        cursor: { show: false },
        hooks: { draw: [draw] },
      },
    }),
  );
  chart.element.ariaLabel = description;
  chart.element.classList.add('plane');
  return { element: chart.element, repaint: () => chart.plot?.redraw() };
}
