// @ts-expect-error The service serves this from a webjar.
import uPlot from '../../webjars/uplot/dist/uPlot.esm.js';
import { h } from '../ui/dom.js';
import { onThemeChange } from '../ui/theme.js';
import { resolve } from './palette.js';

export { uPlot };

/** @typedef {{label: string, tick: (value: number, step?: number) => string, whole?: boolean}} Axis */

const WHOLE_STEPS = Array.from({ length: 13 }, (_, power) => [1, 2, 5].map(step => step * 10 ** power)).flat();

/**
 * uPlot's settings for a pair of axes in the present theme.
 * @type {(x: Axis, y: Axis) => object[]}
 */
export function axes(x, y) {
  const family = getComputedStyle(document.body).fontFamily;
  /** @param {Axis} settings */
  const axis = ({ label, tick, whole }) => ({
    label,
    labelSize: 20,
    labelFont: `500 12px ${family}`,
    font: `12px ${family}`,
    stroke: resolve('var(--muted)'),
    grid: { stroke: resolve('var(--grid)'), width: 1 },
    ticks: { show: false },
    values: (_, splits, __, ___, step) =>
      splits.map(value => (value == null || (whole && value < 0) ? '' : tick(value, step))),
    ...(whole && { incrs: WHOLE_STEPS }),
  });
  const room = (_, __, min, max) =>
    26 + 7 * Math.max(...[min, max].map(end => x.tick(Number(end.toPrecision(2))).length));
  const widest = values => Math.max(2, ...(values ?? []).map(text => text.length));
  return [
    { ...axis(x), size: 26, space: room },
    { ...axis(y), space: 40, size: (_, values) => 14 + 7.5 * widest(values) },
  ];
}

/**
 * Holds a uPlot that fills the width that it is given, and makes it anew when the theme changes.
 * @param {AbortSignal} signal
 * @param {(width: number) => number} height
 * @param {() => ?{options: object, data: any[]}} describe
 * @returns {{element: HTMLElement, plot: any, rebuild: () => void}}
 */
export function frame(signal, height, describe) {
  const element = h('div.chart', { role: 'img' });
  const size = () => ({ width: element.clientWidth, height: height(element.clientWidth) });
  const self = { element, plot: null, rebuild };

  function rebuild() {
    const chart = element.clientWidth > 0 && describe();
    // Holds the height, so that the page does not jump in between.
    element.style.height = chart ? `${size().height}px` : '';
    self.plot?.destroy();
    self.plot = chart
      ? new uPlot(
          { legend: { show: false }, padding: [10, 18, 0, 0], ...chart.options, ...size() },
          chart.data,
          element,
        )
      : null;
  }

  const observer = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      if (!signal.aborted && self.plot?.width !== element.clientWidth) {
        rebuild();
      }
    }),
  );
  observer.observe(element);
  onThemeChange(rebuild, signal);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    self.plot?.destroy();
    self.plot = null;
  });
  return self;
}

/**
 * Draws inside the axes only.
 * @param {any} plot
 * @param {(context: CanvasRenderingContext2D, x: (value: number) => number, y: (value: number) => number) => void} draw
 */
export function paint(plot, draw) {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
  ctx.clip();
  ctx.setLineDash([]);
  draw(
    ctx,
    value => plot.valToPos(value, 'x', true),
    value => plot.valToPos(value, 'y', true),
  );
  ctx.restore();
}
