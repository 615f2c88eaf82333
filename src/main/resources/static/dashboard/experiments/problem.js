import { h } from '../ui/dom.js';
import { count, list, plural } from '../ui/format.js';
import { PART_NAMES, partsOf } from '../ui/measures.js';
import { link } from '../ui/router.js';
import { warning } from '../ui/states.js';

/**
 * Says how a problem was resolved: what is learned from what, on how many rows.
 * @param {import('../api/types.js').Problem} problem
 */
export function problemFacts(problem) {
  const { rows, leftOut, notes } = problem.findings;
  const verb = { classification: 'Classifies', regression: 'Predicts', forecast: 'Forecasts' }[problem.task];
  const source = problem.task === 'forecast'
    ? `${plural(problem.horizon, 'step')} ahead from ${plural(problem.lags.length, 'lag')}`
    : `from ${plural(problem.inputs.length, 'input')}`;
  const sizes = partsOf(problem).map(part => `${count(rows[part])} ${PART_NAMES[part].toLowerCase()}`);
  return h('div.stack.tight',
    h('p.note', `${verb} `, h('b', list(problem.targets)), ` ${source} in `,
      h('a', { href: link(`/datasets/${problem.dataset}`) }, 'this data set'), `, with ${sizes.join(', ')} rows.`,
      leftOut.length > 0 && ` Left out: ${list(leftOut.map(({ column, reason }) => `${column} (${reason})`), 4)}.`),
    notes.map(warning));
}
