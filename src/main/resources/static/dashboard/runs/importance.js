import { get } from '../api/client.js';
import { inputKey } from '../api/predictions.js';
import { bar, scaleOf } from '../charts/bars.js';
import { h } from '../ui/dom.js';
import { list, plural } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { PART_NAMES, shown } from '../ui/measures.js';
import { empty, eventually } from '../ui/states.js';

const MOST_BARS = 30;

/** @param {import('./result.js').Subject} subject */
export function importanceCard({ visit: { signal }, model, measures }) {
  const unused = [...new Set(model.preprocessing.inputs.map(inputKey))].filter(key => !model.inputsUsed.includes(key));

  function bars({ measure: name, part, rows, items }) {
    const measure = measures.find(each => each.name === name);
    const estimates = items.slice(0, MOST_BARS).map(item => ({ ...item, mean: item.importance }));
    const scale = scaleOf(estimates);
    return [
      items.length
        ? h(
            'div.bars.capped',
            estimates.map(each => [
              h('span.cut', each.column),
              bar(each, scale, 0),
              h('span.numeric', shown(measure, each.mean)),
            ]),
          )
        : empty('The network reads no input.'),
      h(
        'p.note',
        `${measure.label} gets worse by this much when a column is shuffled, `,
        `on ${plural(rows, `${PART_NAMES[part].toLowerCase()} row`)}.`,
        items.length > MOST_BARS && ` These are the first ${MOST_BARS} of ${plural(items.length, 'input')}.`,
        unused.length > 0 && ` The network does not read ${list(unused)}.`,
      ),
    ];
  }

  return card('Importance of the inputs', {}, eventually(get(`/models/${model.id}/importance`, { signal }).then(bars)));
}
