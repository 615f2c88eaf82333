import { number, percent, quantity, shortPercent } from './format.js';

/** @typedef {import('../api/types.js').Problem} Problem */
/** @typedef {import('../api/types.js').Part} Part */
/** @typedef {import('./format.js').Format} Format */
/** @typedef {{name: string, format: Format, tick: Format}} Unit */

/** @type {Record<Part, string>} */
export const PART_NAMES = { train: 'Training', validation: 'Validation', test: 'Test' };

const PARTS = /** @type {Part[]} */ (Object.keys(PART_NAMES));

/** The parts that have rows, from training to test. @type {(problem: Problem) => Part[]} */
export const partsOf = problem => PARTS.filter(part => problem.findings.rows[part] > 0);

/**
 * Those on which the runs of any of the arms are scored.
 * @type {(problem: Problem, ...arms: import('../api/types.js').Arm[]) => Part[]}
 */
export const scoredParts = (problem, ...arms) =>
  partsOf(problem).filter(part => part !== 'validation' || arms.some(arm => !arm.learnValidationRows));

/** @type {import('./choices.js').Option[]} */
export const SCALES = [
  ['linear', 'Linear'],
  ['log', 'Log'],
];

/** NRMS falls by orders of magnitude, where an error rate falls to zero. @param {Problem} problem */
export const usualScale = problem => (problem.task === 'classification' ? 'linear' : 'log');

/** @type {(problem: Problem) => Unit} */
export function errorUnit(problem) {
  return problem.task === 'classification'
    ? { name: 'Error rate', format: percent, tick: shortPercent }
    : { name: 'NRMS', format: number, tick: quantity };
}
