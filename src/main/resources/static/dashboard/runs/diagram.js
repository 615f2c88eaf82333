import { request } from '../api/client.js';
import { latest } from '../api/live.js';
import { choice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { plural } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { failure, loading } from '../ui/states.js';
import { onThemeChange, theme } from '../ui/theme.js';

/** @param {import('./result.js').Subject} subject */
export function diagramCard({ visit: { query, signal }, model, scores }) {
  const options = [
    ['', 'Automatic'],
    ['layers', 'Layers'],
    ['cascade', 'Cascade'],
  ];
  const layout = choice(query, { name: 'layout', label: 'Layout', options }, draw);
  const place = h('div.scroll.diagram', { tabindex: 0, role: 'group', 'aria-label': 'Network diagram' }, loading());
  const image = h('img', {
    alt: `A network of ${plural(scores.hiddenNeurons, 'hidden neuron')} and ${plural(scores.connections, 'connection')}`,
  });
  // It shrinks to fit only while its labels stay legible, and scrolls beyond that.
  image.onload = () => {
    image.style.minWidth = `${image.naturalWidth * 0.7}px`;
  };

  // An image's own request could not carry a key.
  const load = latest(
    async () =>
      (
        await request(`/models/${model.id}/diagram.svg`, { signal, params: { theme: theme(), layout: layout.value } })
      ).blob(),
    picture => {
      URL.revokeObjectURL(image.src);
      image.src = URL.createObjectURL(picture);
      fill(place, image);
    },
  );

  function draw() {
    load().catch(error => fill(place, failure(error)));
  }

  draw();
  onThemeChange(draw, signal);
  signal.addEventListener('abort', () => URL.revokeObjectURL(image.src));
  return card('Network', { tools: layout.element }, place);
}
