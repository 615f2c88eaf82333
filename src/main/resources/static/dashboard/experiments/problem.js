import { optionPointer } from '../datasets/options.js';
import { advice, adviceLabel } from '../forms/advice.js';
import { h } from '../ui/dom.js';
import { count, list, plural, title, words } from '../ui/format.js';
import { PART_NAMES, partsOf } from '../ui/measures.js';
import { link } from '../ui/router.js';
import { warning } from '../ui/states.js';

/** @typedef {import('../api/types.js').Problem} Problem */
/** @typedef {import('../api/types.js').Arm} Arm */
/** @typedef {import('../ui/dom.js').Child} Child */

const VERBS = { classification: 'Classifies', regression: 'Predicts', forecast: 'Forecasts' };
const all = new Intl.ListFormat('en-GB');

/**
 * Says how a problem was resolved: what is learned from what, and what the service decided.
 * @param {Problem} problem
 * @param {Arm[]} arms
 * @param {import('../forms/advice.js').Pointer} [point] at the problem's fields, where they are on the screen
 */
export function problemFacts(
  problem,
  arms,
  point = (name, value) => optionPointer(problem.dataset)(name, value) ?? h('i', adviceLabel(title(name), value)),
) {
  const { decisions = [], notes = [] } = problem.findings ?? {};
  return h(
    'div.stack.tight',
    h('p.note', problem.dataset ? tableFacts(problem, arms) : taskFacts(problem)),
    decisions.length > 0 &&
      h(
        'ul.decisions.note',
        decisions.map(({ reason }) => h('li', advice(reason, point))),
      ),
    notes.map(note => warning(advice(note, point))),
  );
}

/** @type {(problem: Problem, arms: Arm[]) => Child} */
function tableFacts(problem, arms) {
  const learners = arms.filter(arm => arm.learnValidationRows).map(arm => arm.name);
  const { rows, leftOut } = problem.findings;
  const horizons = [problem.horizon].flat();
  const source =
    problem.task === 'forecast'
      ? `${all.format(horizons.map(count))} step${horizons.at(-1) > 1 ? 's' : ''} ahead ` +
        `from ${plural(problem.lags.length, 'lag')}`
      : `from ${plural(problem.inputs.length, 'input')}`;
  const sizes = partsOf(problem).map(part => `${count(rows[part])} ${PART_NAMES[part].toLowerCase()}`);
  return [
    `${VERBS[problem.task]} `,
    h('b', list(problem.targets)),
    ` ${source} in `,
    h('a', { href: link(`/datasets/${problem.dataset}`) }, 'this data set'),
    `, with ${all.format(sizes)} rows.`,
    problem.testDataset && [
      ' The test rows are ',
      h('a', { href: link(`/datasets/${problem.testDataset}`) }, 'a data set of their own'),
      '.',
    ],
    problem.split?.folds && ` The repetitions test on ${plural(problem.split.folds, 'fold')} in turn.`,
    problem.weights &&
      (problem.weights === 'balanced' ? ' Each class weighs the same.' : ` Rows are weighted by ${problem.weights}.`),
    rows.validation > 0 && learners.length > 0 && ` The validation rows are also learned by ${list(learners)}.`,
    leftOut.length > 0 &&
      ` Left out: ${list(
        leftOut.map(({ column, reason }) => `${column} (${reason})`),
        4,
      )}.`,
  ];
}

/** @type {(problem: Problem) => Child} */
function taskFacts({ name, findings, environment, external, episodes, stopWhenSolved, ...others }) {
  if (environment) {
    return [
      'Controls ',
      h('b', environment),
      `, with ${plural(episodes, 'episode')} for each evaluation.`,
      stopWhenSolved !== false && ' A run stops once it has solved the task.',
    ];
  }
  if (external) {
    const sizes = [plural(external.inputs, 'input'), plural(external.outputs, 'output')];
    return `Clients compute the fitness of networks with ${all.format(sizes)}.`;
  }
  return Object.entries(others)
    .map(([field, value]) => `${words(field)}: ${JSON.stringify(value)}`)
    .join(', ');
}
