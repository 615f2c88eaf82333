import { h } from '../ui/dom.js';

const COLOURS = 8;
/** Lines and marks differ in more than colour. */
const DASHES = [[], [], [], [7, 4], [7, 4], [7, 4], [2, 4], [2, 4], [10, 3, 2, 3], [10, 3, 2, 3], [10, 3, 2, 3]];
const SHAPES = ['circle', 'triangle', 'square', 'diamond', 'wedge'];

/** The colour of the series with this index, as CSS. @param {number} index */
export const colour = index => `var(--series-${index % COLOURS})`;

/** @param {number} index */
export const dash = index => DASHES[index % DASHES.length];

/**
 * A CSS colour as the present theme shows it, for a canvas.
 * @param {string} css
 */
export function resolve(css) {
  const probe = document.body.appendChild(h('span', { style: { color: css } }));
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** @param {number} index */
export function lineSwatch(index) {
  const kind = !dash(index).length ? 'solid' : dash(index)[0] > 2 ? 'dashed' : 'dotted';
  return h('span.swatch', { style: { 'border-top': `3px ${kind} ${colour(index)}` } });
}

/**
 * A line's name after its swatch. A long one is cut short, and what follows it is not.
 * @type {(index: number, name: string, after?: string) => HTMLElement}
 */
export const named = (index, name, after) =>
  h('span.named', lineSwatch(index), h('span.cut', name), after && h('span.after', after));

/** @param {number} index */
export const markSwatch = index =>
  h(`span.mark.${SHAPES[index % SHAPES.length]}`, { style: { background: colour(index) } });

/**
 * Begins a path in the shape that {@link markSwatch} shows.
 * @type {(context: CanvasRenderingContext2D, index: number, x: number, y: number, radius: number) => void}
 */
export function traceMark(context, index, x, y, radius) {
  const [corners, turn] = [
    [20, 0],
    [3, 0],
    [4, 0.5],
    [4, 0],
    [3, 0.5],
  ][index % SHAPES.length];
  const reach = radius * (1 + 4 / corners ** 2);
  context.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    context.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  context.closePath();
}
