import { changingChoice } from '../ui/choices.js';
import { isHonest, PART_NAMES } from '../ui/measures.js';

/** @typedef {import('../api/types.js').Summary} Summary */
/** @typedef {import('../api/types.js').Group} Group */
/** @typedef {import('../api/types.js').Estimate} Estimate */

/**
 * What arms are ranked by: one measure, on one part and for one target where it has those.
 * @typedef {object} Yardstick
 * @property {string} name as the summary has it, such as "testRmse_mass"
 * @property {import('../api/types.js').Measure} measure
 * @property {?import('../api/types.js').Part} part
 * @property {string} [target]
 * @property {string} label without the part
 * @property {(group: Group) => Estimate | undefined} of
 * @property {(group: Group) => Estimate | undefined} baselineOf
 */

/**
 * Those that any of a problem's arms has a value for.
 * @type {(summary: Summary, groups: Group[], scope: import('./experiment.js').Scope) => Yardstick[]}
 */
export function yardsticks(summary, groups, { measures, spec }) {
  const all = summary.measures.map(({ name, measure: base, part }) => {
    const [, field, target] = /^([^_]*)(?:_(.*))?$/s.exec(name);
    const measure = measures.find(each => each.name === base);
    const within = group => (target == null ? group : group.targets?.find(each => each.target === target));
    return {
      name,
      measure,
      part,
      target,
      label: target == null ? measure.label : `${measure.label}, ${target}`,
      of: group => within(group)?.[field],
      baselineOf: group => within(group)?.baseline?.[field],
    };
  });
  return all.filter(
    each => groups.some(group => each.of(group)?.count > 0) && spec.arms.some(arm => isHonest(each.part, arm)),
  );
}

/**
 * A menu of measures, and beside it the parts of the chosen one.
 * @type {(query: URLSearchParams, onChange: () => void) =>
 *   {elements: HTMLElement[], choose: (offered: Yardstick[], usual: string) => Yardstick}}
 */
export function yardstickChoice(query, onChange) {
  const measure = changingChoice(query, { name: 'measure', label: 'Measure', menu: true }, onChange);
  const part = changingChoice(query, { name: 'on', label: 'Part' }, onChange);
  /** @param {Yardstick} yardstick */
  const key = ({ measure: { name }, target }) => (target == null ? name : `${name}_${target}`);
  return {
    elements: [measure.element, part.element],
    choose(offered, usual) {
      const byMeasure = Map.groupBy(offered, key);
      const initial = offered.find(({ name }) => name === usual) ?? offered[0];
      measure.offer(
        [...byMeasure].map(([value, [{ label }]]) => [value, label]),
        key(initial),
      );
      const parts = byMeasure.get(measure.value);
      part.offer(
        parts.map(each => [String(each.part), PART_NAMES[each.part]]),
        String(parts.at(-1).part),
      );
      return parts.find(each => String(each.part) === part.value);
    },
  };
}
