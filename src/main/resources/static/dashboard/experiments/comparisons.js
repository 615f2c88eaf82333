import { bar } from '../charts/bars.js';
import { named } from '../charts/palette.js';
import { h, patch } from '../ui/dom.js';
import { count, hundredths, plural, pStatement, pValue } from '../ui/format.js';
import { disclosure, table } from '../ui/layout.js';

/** @typedef {import('../api/types.js').Comparison} Comparison */
/** @typedef {import('./ranking.js').Contest} Contest */

const LEVEL = 0.05;
const MOST_PAIRS = 200;

/**
 * The better arm and the worse, where they differ significantly.
 * @type {(pair: Comparison, measure: import('../api/types.js').Measure) => string[]}
 */
function verdict({ armA, armB, adjustedPValue, effectSize }, { direction }) {
  if (adjustedPValue >= LEVEL || direction === 'neither') {
    return [];
  }
  return effectSize < 0 === (direction === 'lower') ? [armA, armB] : [armB, armA];
}

/** For each arm, those that it is significantly better than. @type {(contest: Contest) => Map<string, string[]>} */
export function beaten({ comparisons, yardstick }) {
  const verdicts = comparisons.map(pair => verdict(pair, yardstick.measure)).filter(arms => arms.length);
  return new Map(
    [...Map.groupBy(verdicts, ([winner]) => winner)].map(([winner, won]) => [winner, won.map(([, loser]) => loser)]),
  );
}

/** @param {Contest} contest */
export function method({ comparisons, summary: { baseline } }) {
  return [
    `Significant means p < ${LEVEL} in a paired Wilcoxon signed-rank test, after Holm’s correction.`,
    baseline && `Each arm is compared only with ${baseline}.`,
    // Even a clean sweep of n pairs has p = 2 / 2^n, which the correction multiplies.
    comparisons.every(({ pairs }) => (comparisons.length * 2) / 2 ** pairs >= LEVEL) &&
      'These repetitions are too few to show any difference.',
    'The best run is chosen without its test score.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Every pair of arms, and the ranks across problems, both folded away. @param {(arm: string) => number} styleOf */
export function comparisonBoxes(styleOf) {
  const [pairs, overall] = [h('div.stack'), h('div.stack')];
  const pairsBox = disclosure('Every pair of arms', pairs);
  const overallBox = disclosure('Mean ranks across all problems', overall);
  pairsBox.hidden = overallBox.hidden = true;
  return {
    elements: [pairsBox, overallBox],
    /** @param {Contest} contest */
    show(contest) {
      const ranks = contest.summary.meanRanks.find(
        each => each.measure === contest.yardstick.name && each.pValue != null,
      );
      pairsBox.hidden = !contest.comparisons.length;
      overallBox.hidden = !ranks;
      patch(pairs, pairsTable(contest));
      patch(overall, ranks && meanRanks(ranks, styleOf));
    },
  };
}

/**
 * @type {(ranks: import('../api/types.js').MeanRanks, styleOf: (arm: string) => number) =>
 *   import('../ui/dom.js').Child}
 */
function meanRanks({ arms, problems, pValue: p }, styleOf) {
  const bars = arms.map(({ arm, meanRank }) => [
    named(styleOf(arm), arm),
    bar({ mean: meanRank }, [0, arms.length], styleOf(arm)),
    h('span.numeric', hundredths(meanRank)),
  ]);
  return [
    h('div.panels', h('div.bars', bars)),
    h('p.note', `Over ${plural(problems, 'problem')}. Friedman’s test of whether the arms differ: ${pStatement(p)}.`),
  ];
}

/** @param {Contest} contest */
function pairsTable({ comparisons, yardstick }) {
  const better = pair => {
    const [winner] = verdict(pair, yardstick.measure);
    return winner ? h('span.significant', winner) : h('span.note', '–');
  };
  return [
    table(
      'Pairs of arms',
      [
        { head: 'Arm A', cell: pair => pair.armA },
        { head: 'Arm B', cell: pair => pair.armB },
        { head: 'A wins', numeric: true, cell: pair => count(pair.winsA) },
        { head: 'Tied', numeric: true, cell: pair => count(pair.pairs - pair.winsA - pair.winsB) },
        { head: 'B wins', numeric: true, cell: pair => count(pair.winsB) },
        { head: 'Effect size', numeric: true, cell: pair => hundredths(pair.effectSize) },
        { head: 'p', numeric: true, cell: pair => pValue(pair.pValue) },
        { head: 'Adjusted p', numeric: true, cell: pair => pValue(pair.adjustedPValue) },
        { head: 'Better', cell: better },
      ],
      comparisons.toSorted((a, b) => a.pValue - b.pValue).slice(0, MOST_PAIRS),
    ),
    comparisons.length > MOST_PAIRS &&
      h('p.note', `The ${MOST_PAIRS} clearest of ${plural(comparisons.length, 'pair')}.`),
  ];
}
