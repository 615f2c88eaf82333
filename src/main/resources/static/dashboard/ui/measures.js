import { get } from '../api/client.js';
import { count, duration, number, percent, quantity, shortPercent, tenths } from './format.js';

/** @typedef {import('../api/types.js').Measure} Measure */
/** @typedef {import('../api/types.js').Problem} Problem */
/** @typedef {import('../api/types.js').Part} Part */
/** @typedef {import('../api/types.js').ScoredModel} ScoredModel */
/** @typedef {import('./format.js').Format} Format */
/** @typedef {{name: string, format: Format, tick: Format, whole?: boolean}} Unit */

/** @type {Record<Part, string>} */
export const PART_NAMES = { train: 'Training', validation: 'Validation', test: 'Test' };

const PARTS = /** @type {Part[]} */ (Object.keys(PART_NAMES));

/** @type {Record<string, Omit<Unit, 'name'>>} By the API's names for units. */
const UNITS = {
  number: { format: number, tick: quantity },
  share: { format: percent, tick: shortPercent },
  count: { format: value => (value < 100 ? tenths : count)(value), tick: count, whole: true },
  seconds: { format: duration, tick: duration },
};

/** @type {import('./choices.js').Option[]} */
export const SCALES = [
  ['linear', 'Linear'],
  ['log', 'Log'],
];

/**
 * Every measure, with the label and unit that it has in one problem. The pages know no measure but from this list.
 * @type {(experimentId: string, problem: string, signal: AbortSignal) => Promise<Measure[]>}
 */
export const loadMeasures = async (experimentId, problem, signal) =>
  (await get(`/experiments/${experimentId}/measures`, { signal, params: { problem } })).items;

/** @type {(measure: Measure) => Unit} */
export const unitOf = ({ label, unit }) => ({ name: label, ...(UNITS[unit] ?? UNITS.number) });

/** @type {(measure: Measure, value: ?(number | boolean)) => string} */
export const shown = (measure, value) =>
  typeof value === 'boolean' ? (value ? 'Yes' : 'No') : unitOf(measure).format(value);

/**
 * The measures of a scope that any of these has a value for, the most telling first.
 * @type {(measures: Measure[], scope: string, ...holders: (?object)[]) => Measure[]}
 */
export const present = (measures, scope, ...holders) =>
  measures.filter(({ name, scopes }) => scopes.includes(scope) && holders.some(holder => holder?.[name] != null));

/** The measure by which these models are judged. @type {(measures: Measure[], ...models: ScoredModel[]) => Measure} */
export const mainMeasure = (measures, ...models) =>
  measures.find(({ name, scopes }) => scopes.includes('score') && models.some(model => name in model.train));

/** Such as "Test error rate" or "Test AUC". @type {(part: ?Part, label: string) => string} */
export const partLabel = (part, label) =>
  part ? `${PART_NAMES[part]} ${label.replace(/^.(?=\p{Ll}{2})/u, first => first.toLowerCase())}` : label;

/** The parts of a table that have rows, from training to test. @type {(problem: Problem) => Part[]} */
export const partsOf = problem => PARTS.filter(part => problem.findings?.rows[part] > 0);

/**
 * An arm that learns the validation rows has no honest score on them.
 * @type {(part: string, arm: import('../api/types.js').Arm) => boolean}
 */
export const isHonest = (part, arm) => part !== 'validation' || !arm.learnValidationRows;

/** Those on which a model has a score. @type {(model: ScoredModel, arm: import('../api/types.js').Arm) => Part[]} */
export const scoredParts = (model, arm) =>
  PARTS.filter(part => model[part] && model[part].rows !== 0 && isHonest(part, arm));

/** A loss with no upper end falls by orders of magnitude, where a share falls to zero. @param {Measure} measure */
export const usualScale = ({ unit, direction }) => (unit === 'number' && direction === 'lower' ? 'log' : 'linear');

/**
 * Sorts series into those that belong on one chart, such as trainError and testError, or bestCost and meanCost.
 * @param {Measure[]} series
 * @returns {Map<string, {measure: Measure, qualifier?: string}[]>} by the name that they share
 */
export function families(series) {
  const members = series.map(measure => {
    const [, qualifier, rest] = /^(?:(train|validation|test|best|mean)(?=[A-Z]))?(.*)/.exec(measure.name);
    return { measure, qualifier, family: rest[0].toLowerCase() + rest.slice(1) };
  });
  return Map.groupBy(members, ({ family }) => family);
}
