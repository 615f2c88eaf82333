import { choice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { bytes, count, plural } from '../ui/format.js';
import { card, table, tiles } from '../ui/layout.js';
import { mainMeasure, PART_NAMES, partLabel, present, scoredParts, shown } from '../ui/measures.js';
import { warning } from '../ui/states.js';

/** @typedef {import('../api/types.js').Measure} Measure */
/** @typedef {import('../api/types.js').Score} Score */
/** @typedef {import('./result.js').Subject} Subject */

const MOST_TILES = 6;
/** Further ones are chosen from a menu. */
const MOST_TARGETS = 3;

/** @param {Score} score */
const cases = ({ rows, episodes }) =>
  rows == null ? episodes != null && plural(episodes, 'episode') : plural(rows, 'row');

/** The main measure on each part beside its baseline, and the model's size. @param {Omit<Subject, 'model'>} subject */
export function scoreTiles({ scores, measures, problem, arm }) {
  const main = mainMeasure(measures, scores);
  const parts = scoredParts(scores, arm);
  const last = scores[parts.at(-1)];
  const inUnits = (score, index, all) => {
    const measure = present(measures, 'score', score).find(({ unit }) => unit === 'target');
    const where = all.length > 1 ? ` in ${score.target ?? problem.targets[index]}` : '';
    return measure && `${measure.label} ${shown(measure, score[measure.name])}${where}`;
  };
  const partTile = part => {
    const score = scores[part];
    const units = (score.targets ?? [score]).slice(0, MOST_TARGETS).map(inUnits);
    const baseline = score.baseline && `Baseline ${shown(main, score.baseline[main.name])} (${score.baseline.name})`;
    const notes = [baseline, ...units, cases(score)].filter(Boolean).map(text => h('p', text));
    return [partLabel(part, main.label), score.overflowed ? 'Overflowed' : shown(main, score[main.name]), notes];
  };
  // What the run as a whole took is in the page's head.
  const own = present(measures, 'run', scores).filter(
    ({ unit, scopes }) => unit !== 'count' && unit !== 'seconds' && !scopes.includes('generation'),
  );
  const sizes = [
    plural(scores.hiddenNeurons, 'hidden neuron'),
    scores.inputsUsed && plural(scores.inputsUsed.length, 'input'),
    scores.bytes != null && bytes(scores.bytes),
    scores.operations != null && plural(scores.operations, 'operation'),
  ];
  return [
    tiles([
      ...parts.map(partTile),
      ...own
        .slice(0, MOST_TILES - parts.length - 1)
        .map(measure => [
          measure.label,
          shown(measure, scores[measure.name]),
          measure.unit === main.unit && measure.description,
        ]),
      [
        'Connections',
        count(scores.connections),
        h(
          'p.sizes',
          sizes.filter(Boolean).map(text => h('span', text)),
        ),
      ],
    ]),
    last.beatsBaseline === false &&
      warning(
        `On the ${PART_NAMES[parts.at(-1)].toLowerCase()} rows it does not beat the baseline, ` +
          `the ${last.baseline.name}, by more than chance.`,
      ),
  ];
}

/** Every measure that the model has, if there is more than the tiles show. @param {Subject} subject */
export function scoresCard({ visit: { query }, scores, measures, arm }) {
  const parts = scoredParts(scores, arm);
  if (present(measures, 'score', ...parts.map(part => scores[part])).length < 2) {
    return false;
  }
  const names =
    scores.train.targets?.map(({ target }, index) => [String(index), target ?? `Target ${index + 1}`]) ?? [];
  const target = choice(
    query,
    { name: 'scored', label: 'Target', menu: true, options: [['', 'All targets'], ...names] },
    draw,
  );
  const body = h('div');

  function draw() {
    const own = score => (target.value ? score?.targets?.[target.value] : score);
    const columns = parts.map(part => ({
      head: PART_NAMES[part],
      score: own(scores[part]),
      baseline: own(scores[part].baseline),
    }));
    fill(body, scoreTable(measures, columns));
  }

  draw();
  const rules = [...new Set(parts.map(part => scores[part].baseline?.name).filter(Boolean))];
  const note = rules.length > 0 && `In brackets is the baseline: the ${rules.join(' or the ')}.`;
  return card('Scores', { note, tools: target.element }, body);
}

/** @type {(measures: Measure[], columns: {head: string, score: Score, baseline?: Score}[]) => HTMLElement} */
export function scoreTable(measures, columns) {
  const [{ targets = [] }] = columns.map(({ score }) => score);
  const rowsOf = (own, suffix, wanted) =>
    present(measures, 'score', ...columns.map(({ score }) => own(score)))
      .filter(wanted)
      .map(measure => ({ measure, own, label: measure.label + suffix }));
  // Several targets have no common unit, so each has rows of its own.
  const rows = [
    ...rowsOf(
      score => score,
      '',
      ({ unit }) => unit !== 'target' || !targets.length,
    ),
    ...targets.slice(0, MOST_TARGETS).flatMap(({ target }, index) =>
      rowsOf(
        score => score?.targets?.[index],
        `, ${target ?? index + 1}`,
        ({ unit }) => unit === 'target',
      ),
    ),
  ];
  return table(
    'Scores',
    /** @type {import('../ui/layout.js').TableColumn<(typeof rows)[number]>[]} */ ([
      { head: 'Measure', cell: row => h('span', { title: row.measure.description }, row.label) },
      ...columns.map(({ head, score, baseline }) => ({
        head,
        numeric: true,
        cell: ({ measure, own }) => [
          shown(measure, own(score)[measure.name]),
          own(baseline)?.[measure.name] != null &&
            h('span.note.beside', `(${shown(measure, own(baseline)[measure.name])})`),
        ],
      })),
    ]),
    rows,
  );
}
