import { lineChart } from '../charts/lines.js';
import { h } from '../ui/dom.js';
import { count } from '../ui/format.js';
import { card, table } from '../ui/layout.js';
import { errorUnit, PART_NAMES, partsOf } from '../ui/measures.js';

/** @typedef {import('../api/types.js').ScoredModel} ScoredModel */

/**
 * The networks that trade error against size, any of which the rest of the page can show.
 * @param {import('../ui/router.js').Visit} visit
 * @param {import('../api/types.js').Result} result
 * @param {import('../api/types.js').Problem} problem
 * @param {ScoredModel} initial
 * @param {(model: ScoredModel) => void} onChoice
 */
export function frontCard({ signal }, result, problem, initial, onChoice) {
  const unit = errorUnit(problem);
  const parts = partsOf(problem);
  const isResult = model => model.modelId === result.modelId;
  const models = (result.front.some(isResult) ? result.front : [...result.front, result])
    .toSorted((a, b) => a.connections - b.connections);
  const x = models.map(model => model.connections);
  const chart = lineChart(signal, { height: 280 });
  chart.show({
    lines: parts.map((part, style) => ({ label: PART_NAMES[part], style, x, y: models.map(model => model[part].error) })),
    xLabel: 'Connections',
    unit,
    steps: true,
  });
  const chooser = model => h('label.check',
    h('input', { type: 'radio', name: 'model', checked: model.modelId === initial.modelId, onchange: () => onChoice(model) }),
    count(model.connections), isResult(model) && h('span.tag', 'result'));
  return card('Error against size', { note: 'The best network that the run found for each size. Choose one to explore it below.' },
    h('div.columns', chart.element, h('div.capped', table('The front', [
      { head: 'Connections', cell: chooser },
      { head: 'Hidden', numeric: true, cell: model => count(model.hiddenNeurons) },
      ...parts.map(part => ({ head: PART_NAMES[part], numeric: true, cell: model => unit.format(model[part].error) })),
    ], models))));
}
