import { h } from '../ui/dom.js';
import { count, percent } from '../ui/format.js';
import { table } from '../ui/layout.js';
import { empty } from '../ui/states.js';

const MOST_LABELS = 30;

/**
 * @param {string[]} labels
 * @param {number[][]} [matrix] by actual label, then by predicted label
 */
export function confusionMatrix(labels, matrix) {
  if (!matrix) {
    return empty('The run keeps no confusion matrix for this target.');
  }
  return labels.length > MOST_LABELS ? commonestMistakes(labels, matrix) : grid(labels, matrix);
}

/** @type {(labels: string[], matrix: number[][]) => HTMLElement} */
function grid(labels, matrix) {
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
      h('td.note', percent(total ? counts[actual] / total : null)),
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
