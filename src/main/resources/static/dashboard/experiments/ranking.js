import { bar, topOf } from '../charts/bars.js';
import { lineSwatch } from '../charts/palette.js';
import { choice } from '../ui/choices.js';
import { h, patch } from '../ui/dom.js';
import { count, hundredths, list, plural, pStatement, pValue, tenths } from '../ui/format.js';
import { card, disclosure, table } from '../ui/layout.js';
import { errorUnit, PART_NAMES, scoredParts } from '../ui/measures.js';
import { link } from '../ui/router.js';
import { empty, loading } from '../ui/states.js';

/** @typedef {import('../api/types.js').Summary} Summary */
/** @typedef {import('../api/types.js').Comparison} Comparison */

const LEVEL = 0.05;
const MOST_PAIRS = 200;

/** The arm that is significantly better, if one is. @param {Comparison} pair */
const winner = pair => pair.adjustedPValue < LEVEL && (pair.effectSize < 0 ? pair.armA : pair.armB);

/** @param {import('./experiment.js').Scope} scope */
export function rankingCard({ visit, spec, problem, styleOf }) {
  const errors = scoredParts(problem, ...spec.arms).map(part => [`${part}Error`, PART_NAMES[part]]);
  // Only an algorithm that cross-validates can afford to learn the validation rows, and so has that setting.
  const estimating = spec.arms.filter(arm => 'learnValidationRows' in arm);
  const learners = spec.arms.filter(arm => arm.learnValidationRows).map(arm => arm.name);
  const options = [...errors, ...(estimating.length ? [['estimatedError', 'Expected']] : []), ['connections', 'Size']];
  const initial =
    estimating.length === spec.arms.length && !problem.findings.rows.test ? 'estimatedError' : errors.at(-1)[0];
  const measure = choice(visit.query, { name: 'measure', label: 'Measure', options, initial }, draw);
  const remarks = {
    validationError: learners.length > 0 && `Left out for having learned these rows: ${list(learners)}. See Expected.`,
    estimatedError: 'The error that cross-validation expects on unseen rows, for the arms that estimate it.',
  };
  const [ranking, pairs, overall] = [h('div.stack', loading()), h('div.stack'), h('div.stack')];
  const pairsBox = disclosure('Every pair of arms', pairs);
  const overallBox = disclosure('Mean ranks across all problems', overall);
  pairsBox.hidden = overallBox.hidden = true;
  const named = arm => h('span.named', lineSwatch(styleOf(arm)), arm);
  /** @type {?Summary} */
  let summary = null;

  function draw() {
    if (!summary) {
      return;
    }
    const chosen = entry => entry.problem === problem.name && entry.measure === measure.value;
    const comparisons = summary.comparisons.filter(chosen);
    const places = summary.rankings.find(chosen)?.arms;
    const ranks = summary.meanRanks.find(entry => entry.measure === measure.value && entry.pValue != null);
    patch(
      ranking,
      places ? rankingTable(places, comparisons) : empty('No arm has a result in this measure yet.'),
      remarks[measure.value] && h('p.note', remarks[measure.value]),
      comparisons.length > 0 && h('p.note', method(comparisons, summary.baseline)),
    );
    pairsBox.hidden = !comparisons.length;
    patch(pairs, pairsTable(comparisons));
    overallBox.hidden = !ranks;
    patch(
      overall,
      ranks && [
        h(
          'div.panels',
          h(
            'div.bars',
            ranks.arms.map(({ arm, meanRank }) => [
              named(arm),
              bar({ mean: meanRank }, spec.arms.length, styleOf(arm)),
              h('span.numeric', hundredths(meanRank)),
            ]),
          ),
        ),
        h(
          'p.note',
          `Over ${plural(ranks.problems, 'problem')}. Friedman’s test of whether the arms differ: ${pStatement(ranks.pValue)}.`,
        ),
      ],
    );
  }

  function rankingTable(places, comparisons) {
    const bySize = measure.value === 'connections';
    const format = bySize ? tenths : errorUnit(problem).format;
    const groups = new Map(
      summary.groups.filter(group => group.problem === problem.name).map(group => [group.arm, group]),
    );
    const rows = places.map(place => ({
      ...place,
      group: groups.get(place.arm),
      ...groups.get(place.arm)[measure.value],
    }));
    const top = topOf(rows);
    const beaten = Map.groupBy(comparisons.filter(winner), winner);
    const losers = arm => (beaten.get(arm) ?? []).map(pair => (pair.armA === arm ? pair.armB : pair.armA));
    return table(
      'Ranking',
      [
        { head: '#', kind: 'rank', cell: row => rows.findIndex(other => other.rank === row.rank) + 1 },
        { head: 'Arm', cell: row => named(row.arm) },
        {
          head: bySize ? 'Connections' : errorUnit(problem).name,
          numeric: true,
          cell: row => h('b', format(row.mean)),
        },
        {
          head: '95% interval',
          kind: 'interval',
          cell: row =>
            h(
              'span.measured',
              bar(row, top, styleOf(row.arm)),
              h('span.note', row.low == null ? 'one run' : `${format(Math.max(0, row.low))} – ${format(row.high)}`),
            ),
        },
        spec.arms.length > 1 && {
          head: 'Significantly better than',
          kind: 'wraps',
          cell: row => (losers(row.arm).length ? h('span.significant', list(losers(row.arm))) : h('span.note', '–')),
        },
        !bySize && { head: 'Connections', numeric: true, cell: row => tenths(row.group.connections.mean) },
        { head: 'Runs', numeric: true, cell: row => count(row.count) },
        {
          head: 'Best run',
          cell: ({ arm, group }) =>
            h('a', { href: link(`/runs/${group.bestRun.id}`), 'aria-label': `Open the best run of ${arm}` }, 'Open'),
        },
      ],
      rows,
    );
  }

  return {
    element: card(
      'Ranking',
      { note: 'By the mean over repetitions, lowest first.', tools: measure.element },
      ranking,
      pairsBox,
      overallBox,
    ),
    /** @param {Summary} latest */
    show(latest) {
      if (latest !== summary) {
        summary = latest;
        draw();
      }
    },
  };
}

/** @type {(comparisons: Comparison[], baseline: ?string) => string} */
function method(comparisons, baseline) {
  return [
    `Significant means p < ${LEVEL} in a paired Wilcoxon signed-rank test, after Holm’s correction.`,
    baseline && `Each arm is compared only with ${baseline}.`,
    comparisons.every(pair => pair.pairs < 6) && 'So few repetitions can hardly show a difference.',
    'The best run is chosen without the test rows.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {Comparison[]} comparisons */
function pairsTable(comparisons) {
  return [
    table(
      'Pairs of arms',
      [
        { head: 'Arm A', cell: pair => pair.armA },
        { head: 'Arm B', cell: pair => pair.armB },
        { head: 'A lower', numeric: true, cell: pair => count(pair.winsA) },
        { head: 'Tied', numeric: true, cell: pair => count(pair.pairs - pair.winsA - pair.winsB) },
        { head: 'B lower', numeric: true, cell: pair => count(pair.winsB) },
        { head: 'Effect size', numeric: true, cell: pair => hundredths(pair.effectSize) },
        { head: 'p', numeric: true, cell: pair => pValue(pair.pValue) },
        { head: 'Adjusted p', numeric: true, cell: pair => pValue(pair.adjustedPValue) },
        { head: 'Better', cell: pair => (winner(pair) ? h('span.significant', winner(pair)) : h('span.note', '–')) },
      ],
      comparisons.toSorted((a, b) => a.pValue - b.pValue).slice(0, MOST_PAIRS),
    ),
    comparisons.length > MOST_PAIRS &&
      h('p.note', `The ${MOST_PAIRS} clearest of ${plural(comparisons.length, 'pair')}.`),
  ];
}
