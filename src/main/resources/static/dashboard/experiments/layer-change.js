import { bar, scaleOf } from '../charts/bars.js';
import { h, patch } from '../ui/dom.js';
import { number, pStatement } from '../ui/format.js';
import { card } from '../ui/layout.js';

const MOST_ARMS = 24;

/** @param {import('./experiment.js').Scope} scope */
export function layerChangeCard({ problem, styleOf, summary }) {
  const panels = h('div.panels');
  const note =
    'How much the best network’s parameters move in a generation, from the inputs on. Each arm has its own scale.';
  const element = card('Layer change', { note }, panels);
  element.hidden = true;

  /** @param {import('../api/types.js').Group} group */
  function panel({ arm, layerChange: { layers, pValue, layersDiffer } }) {
    const scale = scaleOf(layers);
    return h(
      'div.stack.tight',
      h('h3.cut', arm),
      h(
        'div.bars',
        layers.map((layer, index) => [
          h('span.note', `Layer ${index + 1}`),
          bar(layer, scale, styleOf(arm)),
          h('span.numeric', number(layer.mean)),
        ]),
      ),
      pValue != null &&
        h('p.note', `${layersDiffer ? 'The layers differ' : 'No clear difference'} (${pStatement(pValue)})`),
    );
  }

  return {
    element,
    async refresh() {
      const layered = (await summary()).groups.filter(group => group.problem === problem.name && group.layerChange);
      element.hidden = !layered.length;
      patch(
        panels,
        layered.slice(0, MOST_ARMS).map(panel),
        layered.length > MOST_ARMS && h('p.note', 'The other arms are in summary.json.'),
      );
    },
  };
}
