import { get } from '../api/client.js';
import { choice, partChoice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { count, percent } from '../ui/format.js';
import { card, table } from '../ui/layout.js';
import { scoredParts } from '../ui/measures.js';
import { empty, eventually } from '../ui/states.js';

const MOST_LABELS = 30;

/** @param {import('./result.js').Subject} subject */
export function confusionCard({ visit: { query, signal }, arm, model, scores }) {
  const { targets } = model.preprocessing;
  const options = targets.map(({ column }) => [column, column]);
  const target = choice(query, { name: 'target', label: 'Target', menu: true, options }, draw);
  const part = partChoice(query, scoredParts(scores, arm), draw);
  const body = h('div');

  function draw() {
    const index = targets.findIndex(({ column }) => column === target.value);
    const own = score => score.targets?.[index] ?? score;
    const show = ({ labels = targets[index].labels, ...score }) =>
      !score.confusion
        ? empty('There is no confusion matrix for this target.')
        : labels.length > MOST_LABELS
          ? commonestMistakes(labels, score.confusion)
          : grid(labels, score);
    // A result keeps no matrix of very many labels, but the service can work it out.
    const worked = () =>
      get(`/models/${model.id}/evaluations`, { signal, params: { part: part.value } })
        .then(own)
        .then(show);
    fill(body, own(scores[part.value]).confusion ? show(own(scores[part.value])) : eventually(worked()));
  }

  draw();
  return card('Confusion matrix', { tools: [target.element, part.element] }, body);
}

/** @type {(labels: string[], score: import('../api/types.js').Score) => HTMLElement} */
function grid(labels, { confusion: matrix, precision, recall }) {
  const heading = (label, scope) => h('th', { scope, title: label }, h('span', label));
  const row = (counts, actual) => {
    const total = counts.reduce((sum, rows) => sum + rows);
    return h(
      'tr',
      heading(labels[actual], 'row'),
      counts.map((rows, predicted) =>
        h(
          `td.${!rows ? 'none' : actual === predicted ? 'hit' : 'miss'}`,
          { style: { '--share': `${12 + (43 * rows) / (total || 1)}%` } },
          count(rows),
        ),
      ),
      h('td.note', percent(recall ? recall[labels[actual]] : total ? counts[actual] / total : null)),
    );
  };
  return h(
    'div.scroll',
    { tabindex: 0, role: 'group', 'aria-label': 'Confusion matrix' },
    h(
      labels.join('').length > 40 ? 'table.confusion.wordy' : 'table.confusion',
      h(
        'thead',
        h('tr', h('td'), h('th.axis', { colspan: labels.length, scope: 'colgroup' }, 'Predicted'), h('td')),
        h(
          'tr',
          h('th.axis', { scope: 'col' }, 'Actual'),
          labels.map(label => heading(label, 'col')),
          h('th.axis', { scope: 'col' }, 'Recall'),
        ),
      ),
      h('tbody', matrix.map(row)),
      precision &&
        h(
          'tfoot',
          h(
            'tr',
            h('th.axis', { scope: 'row' }, 'Precision'),
            labels.map(label => h('td.note', percent(precision[label]))),
          ),
        ),
    ),
  );
}

/** @type {(labels: string[], matrix: number[][]) => import('../ui/dom.js').Child} */
function commonestMistakes(labels, matrix) {
  const mistakes = matrix.flatMap((counts, actual) =>
    counts.flatMap((rows, predicted) => (rows && actual !== predicted ? [{ actual, predicted, rows }] : [])),
  );
  return !mistakes.length
    ? empty('Every row is right.')
    : [
        h('p.note', `With ${count(labels.length)} labels, only the commonest mistakes are shown.`),
        table(
          'Commonest mistakes',
          [
            { head: 'Actual', cell: mistake => labels[mistake.actual] },
            { head: 'Predicted', cell: mistake => labels[mistake.predicted] },
            { head: 'Rows', numeric: true, cell: mistake => count(mistake.rows) },
          ],
          mistakes.sort((a, b) => b.rows - a.rows).slice(0, 15),
        ),
      ];
}
