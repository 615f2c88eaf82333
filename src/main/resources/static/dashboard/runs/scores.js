import { choice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { count, list, plural } from '../ui/format.js';
import { card, table, tiles } from '../ui/layout.js';
import { mainMeasure, PART_NAMES, partLabel, present, scoredParts, shown } from '../ui/measures.js';
import { warning } from '../ui/states.js';

/** @typedef {import('../api/types.js').Measure} Measure */
/** @typedef {import('../api/types.js').Score} Score */
/** @typedef {import('./result.js').Subject} Subject */

const MOST_TILES = 6;
const MOST_TARGETS_IN_A_TILE = 3;

/** @param {Score} score */
const cases = ({ rows, episodes }) =>
  rows == null ? episodes != null && plural(episodes, 'episode') : plural(rows, 'row');

/** The main measure on each part beside its baseline, and the model's size. @param {Omit<Subject, 'model'>} subject */
export function scoreTiles({ scores, measures, arm }) {
  const main = mainMeasure(measures, scores);
  const parts = scoredParts(scores, arm);
  const last = scores[parts.at(-1)];
  const inUnits = score => {
    const measure = present(measures, 'score', score).find(({ unit }) => unit === 'target');
    return (
      measure && `${measure.label} ${shown(measure, score[measure.name])}${score.target ? ` in ${score.target}` : ''}`
    );
  };
  const partTile = part => {
    const score = scores[part];
    const units = (score.targets ?? [score]).slice(0, MOST_TARGETS_IN_A_TILE).map(inUnits);
    const baseline = score.baseline && `Baseline ${shown(main, score.baseline[main.name])} (${score.baseline.name})`;
    const notes = [baseline, ...units, cases(score)].filter(Boolean).map(text => h('p', text));
    return [partLabel(part, main.label), score.overflowed ? 'Overflowed' : shown(main, score[main.name]), notes];
  };
  // What the run as a whole took is in the page's head.
  const own = present(measures, 'run', scores).filter(
    ({ unit, scopes }) => unit !== 'count' && unit !== 'seconds' && !scopes.includes('generation'),
  );
  const size = [
    plural(scores.hiddenNeurons, 'hidden neuron'),
    scores.inputsUsed && plural(scores.inputsUsed.length, 'input'),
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
      ['Connections', count(scores.connections), size.filter(Boolean).map(text => h('p', text))],
    ]),
    last.beatsBaseline === false &&
      warning(
        `On the ${PART_NAMES[parts.at(-1)].toLowerCase()} rows it does not beat the baseline, the ${last.baseline.name}, by more than chance.`,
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
  const note = rules.length > 0 && `In brackets is the baseline: the ${list(rules)}.`;
  return card('Scores', { note, tools: target.element }, body);
}

/** @type {(measures: Measure[], columns: {head: string, score: Score, baseline?: Score}[]) => HTMLElement} */
export function scoreTable(measures, columns) {
  // Several targets have no common unit.
  const rows = present(measures, 'score', ...columns.map(({ score }) => score)).filter(
    ({ unit }) => unit !== 'target' || !columns[0].score.targets,
  );
  const cell =
    ({ score, baseline = null }) =>
    measure => [
      shown(measure, score[measure.name]),
      baseline?.[measure.name] != null && h('span.note.beside', `(${shown(measure, baseline[measure.name])})`),
    ];
  return table(
    'Scores',
    [
      { head: 'Measure', cell: ({ label, description }) => h('span', { title: description }, label) },
      ...columns.map(column => ({ head: column.head, numeric: true, cell: cell(column) })),
    ],
    rows,
  );
}
