import { lineChart } from '../charts/lines.js';
import { h } from '../ui/dom.js';
import { count } from '../ui/format.js';
import { card, table } from '../ui/layout.js';
import { errorUnit, PART_NAMES, scoredParts } from '../ui/measures.js';

/** @typedef {import('../api/types.js').ScoredModel} ScoredModel */

/**
 * The networks that trade error against size, any of which the rest of the page can show.
 * @param {import('../ui/router.js').Visit} visit
 * @param {import('../api/types.js').Result} result
 * @param {import('../api/types.js').Problem} problem
 * @param {import('../api/types.js').Arm} arm
 * @param {ScoredModel} initial
 * @param {(model: ScoredModel) => void} onChoice
 */
export function frontCard({ signal }, result, problem, arm, initial, onChoice) {
  const unit = errorUnit(problem);
  const errors = [
    ...scoredParts(problem, arm).map(part => ({ label: PART_NAMES[part], of: model => model[part].error })),
    ...(result.estimatedError == null ? [] : [{ label: 'Expected', of: model => model.estimatedError }]),
  ];
  // The result stands in for the front's model of its size, which is the same network under another id.
  const models = [...result.front.filter(model => model.connections !== result.connections), result].sort(
    (a, b) => a.connections - b.connections,
  );
  const x = models.map(model => model.connections);
  const chart = lineChart(signal, { height: 280 });
  const lines = errors.map(({ label, of }, style) => ({ label, style, x, y: models.map(of) }));
  const draw = chosen => chart.show({ lines, xLabel: 'Connections', unit, steps: true, rest: chosen.connections });
  const choose = model => {
    draw(model);
    onChoice(model);
  };
  const chooser = model =>
    h(
      'label.check',
      h('input', {
        type: 'radio',
        name: 'model',
        checked: model.modelId === initial.modelId,
        onchange: () => choose(model),
      }),
      count(model.connections),
      model === result && h('span.tag', 'result'),
    );
  const list = table(
    'The front',
    [
      { head: 'Connections', cell: chooser },
      { head: 'Hidden', numeric: true, cell: model => count(model.hiddenNeurons) },
      ...errors.map(({ label, of }) => ({ head: label, numeric: true, cell: model => unit.format(of(model)) })),
    ],
    models,
  );
  list.classList.add('capped');
  draw(initial);
  requestAnimationFrame(() => {
    list.scrollTop = (list.querySelector(':checked')?.closest('tr').offsetTop ?? 0) - list.clientHeight / 2;
  });
  const note = 'The best network that the run found for each size. Choose one to explore it below.';
  return card('Error against size', { note }, h('div.columns', chart.element, list));
}
