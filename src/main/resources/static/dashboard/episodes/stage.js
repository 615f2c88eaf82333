import { resolve } from '../charts/palette.js';
import { h } from '../ui/dom.js';
import { onThemeChange } from '../ui/theme.js';

/**
 * A canvas that shows one state of a scene, as large as its place allows.
 * @param {AbortSignal} signal
 * @param {import('./scenes.js').Scene} scene
 * @returns {{element: HTMLCanvasElement, show: (state: Record<string, number>, push: number) => void}}
 */
export function stage(signal, { box: [left, bottom, right, top], draw }) {
  const element = h('canvas.stage', { role: 'img' });
  const context = element.getContext('2d');
  let colours = {};
  let scale = 1;
  let repaint = () => {};
  const colour = name => (colours[name] ??= resolve(`var(--${name})`));

  /** @type {import('./scenes.js').Pen} */
  const pen = {
    line(points, width, name) {
      Object.assign(context, { lineWidth: width, lineCap: 'round', lineJoin: 'round', strokeStyle: colour(name) });
      context.beginPath();
      points.forEach(([x, y]) => context.lineTo(x, y));
      context.stroke();
    },
    disc([x, y], radius, name) {
      context.fillStyle = colour(name);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    },
    arrow(from, to) {
      const pixel = devicePixelRatio / scale;
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const barb = side => {
        const angle = Math.atan2(dy, dx) + side * 0.5;
        return [to[0] - 8 * pixel * Math.cos(angle), to[1] - 8 * pixel * Math.sin(angle)];
      };
      if (Math.hypot(dx, dy) > 2 * pixel) {
        pen.line([from, to, barb(1), to, barb(-1)], 2 * pixel, 'ink');
      }
    },
  };

  function show(state, push) {
    repaint = () => show(state, push);
    // Setting its size also clears it.
    const width = (element.width = element.clientWidth * devicePixelRatio);
    const height = (element.height = element.clientHeight * devicePixelRatio);
    scale = Math.min(width / (right - left), height / (top - bottom));
    context.setTransform(
      scale,
      0,
      0,
      -scale,
      (width - scale * (left + right)) / 2,
      (height + scale * (bottom + top)) / 2,
    );
    draw(pen, state, push);
  }

  const observer = new ResizeObserver(() => requestAnimationFrame(() => repaint()));
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  onThemeChange(() => {
    colours = {};
    repaint();
  }, signal);
  return { element, show };
}
