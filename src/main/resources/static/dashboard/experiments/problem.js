import { h } from '../ui/dom.js';
import { count, list, plural } from '../ui/format.js';
import { PART_NAMES, partsOf } from '../ui/measures.js';
import { link } from '../ui/router.js';
import { warning } from '../ui/states.js';

/**
 * Says how a problem was resolved: what is learned from what, on how many rows.
 * @param {import('../api/types.js').Problem} problem
 * @param {import('../api/types.js').Arm[]} arms
 */
export function problemFacts(problem, arms) {
  const learners = arms.filter(arm => arm.learnValidationRows).map(arm => arm.name);
  const { rows, leftOut, notes } = problem.findings;
  const verb = { classification: 'Classifies', regression: 'Predicts', forecast: 'Forecasts' }[problem.task];
  const source =
    problem.task === 'forecast'
      ? `${plural(problem.horizon, 'step')} ahead from ${plural(problem.lags.length, 'lag')}`
      : `from ${plural(problem.inputs.length, 'input')}`;
  const sizes = partsOf(problem).map(part => `${count(rows[part])} ${PART_NAMES[part].toLowerCase()}`);
  return h(
    'div.stack.tight',
    h(
      'p.note',
      `${verb} `,
      h('b', list(problem.targets)),
      ` ${source} in `,
      h('a', { href: link(`/datasets/${problem.dataset}`) }, 'this data set'),
      `, with ${new Intl.ListFormat('en-GB').format(sizes)} rows.`,
      rows.validation > 0 && learners.length > 0 && ` The validation rows are also learned by ${list(learners)}.`,
      problem.task !== 'classification' && ' Errors are NRMS: 0 is perfect, and 1 is no better than guessing the mean.',
      leftOut.length > 0 &&
        ` Left out: ${list(
          leftOut.map(({ column, reason }) => `${column} (${reason})`),
          4,
        )}.`,
    ),
    notes.map(warning),
  );
}
