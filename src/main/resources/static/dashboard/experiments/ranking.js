import { latest } from '../api/live.js';
import { bar, scaleOf } from '../charts/bars.js';
import { named } from '../charts/palette.js';
import { h, patch } from '../ui/dom.js';
import { count, list } from '../ui/format.js';
import { card, table } from '../ui/layout.js';
import { isHonest, partLabel, unitOf } from '../ui/measures.js';
import { link } from '../ui/router.js';
import { empty, loading, warning } from '../ui/states.js';
import { beaten, comparisonBoxes, method } from './comparisons.js';
import { sweepCard } from './sweep.js';
import { yardstickChoice, yardsticks } from './yardstick.js';

/** @typedef {import('../api/types.js').Group} Group */
/** @typedef {import('./yardstick.js').Yardstick} Yardstick */

/**
 * @typedef {object} Contest One problem's arms, by one yardstick.
 * @property {import('../api/types.js').Summary} summary
 * @property {Group[]} groups
 * @property {Yardstick[]} offered
 * @property {Set<string>} usual the names of those that a summary ranks by unasked
 * @property {Yardstick} yardstick
 * @property {{arm: string, rank: number}[]} places
 * @property {import('../api/types.js').Comparison[]} comparisons
 */

const MOST_SIDE_COLUMNS = 4;

/**
 * The ranking, and below it the sweep, which follows the same choice of measure.
 * @param {import('./experiment.js').Scope} scope
 */
export function rankingCard(scope) {
  const { visit, spec, problem, styleOf } = scope;
  const chooser = yardstickChoice(visit.query, () => refresh().catch(visit.fail));
  const [note, ranking] = [h('span'), h('div.stack', loading())];
  const boxes = comparisonBoxes(styleOf);
  const sweep = sweepCard(scope);

  /** @returns {Promise<?Contest>} */
  async function load() {
    let summary = await scope.summary();
    const groups = summary.groups.filter(group => group.problem === problem.name);
    const offered = yardsticks(summary, groups, scope);
    if (!offered.length) {
      return null;
    }
    const yardstick = chooser.choose(offered, groups[0].mainMeasure);
    const chosen = entry => entry.problem === problem.name && entry.measure === yardstick.name;
    const usual = new Set(summary.rankings.map(({ measure }) => measure));
    summary = summary.rankings.some(chosen) ? summary : await scope.summary(yardstick.name);
    const places = summary.rankings.find(chosen)?.arms ?? [];
    return { summary, groups, offered, usual, yardstick, places, comparisons: summary.comparisons.filter(chosen) };
  }

  /** @param {?Contest} contest */
  function draw(contest) {
    if (!contest) {
      patch(ranking, empty('No run of this problem has succeeded yet.'));
      return;
    }
    const { measure, part } = contest.yardstick;
    const learners = spec.arms.filter(arm => !isHonest(part, arm)).map(arm => arm.name);
    patch(
      note,
      `By the mean over repetitions, ${measure.direction === 'higher' ? 'highest' : 'lowest'} first. ${measure.description}`,
    );
    patch(
      ranking,
      rankingTable(contest, styleOf),
      cautions(contest.groups),
      learners.length > 0 && h('p.note', `Left out for having learned these rows: ${list(learners)}.`),
      contest.comparisons.length > 0 && h('p.note', method(contest)),
    );
    boxes.show(contest);
    sweep.show(contest);
  }

  const refresh = latest(load, draw);
  return {
    element: [card('Ranking', { note, tools: chooser.elements }, ranking, boxes.elements), sweep.element],
    refresh,
  };
}

/** What the summary says that a reader must know, once for all the arms of which it says it. @param {Group[]} groups */
function cautions(groups) {
  const notes = Map.groupBy(
    groups.flatMap(({ arm, notes: own }) => own.map(text => ({ arm, text }))),
    ({ text }) => text,
  );
  return [...notes].map(([text, arms]) =>
    warning([
      (arms.length < groups.length || text.startsWith('It ')) && [h('b', list(arms.map(({ arm }) => arm))), ': '],
      text,
    ]),
  );
}

/** @type {(contest: Contest, styleOf: (arm: string) => number) => HTMLElement} */
function rankingTable(contest, styleOf) {
  const { groups, offered, usual, yardstick, places } = contest;
  const byArm = new Map(groups.map(group => [group.arm, group]));
  const trivial = groups.filter(group => yardstick.baselineOf(group)?.count > 0).sort((a, b) => b.runs - a.runs)[0];
  const rows = [
    ...places.map(({ arm, rank }) => ({ arm, rank, group: byArm.get(arm), in: by => by.of(byArm.get(arm)) })),
    ...(trivial ? [{ arm: null, rank: null, group: null, in: by => by.baselineOf(trivial) }] : []),
  ];
  const scale = scaleOf(rows.map(row => row.in(yardstick)));
  const { format } = unitOf(yardstick.measure);
  const losers = beaten(contest);
  const betterThan = ({ arm }) => losers.has(arm) && h('span.significant', list(losers.get(arm)));
  // Beside it stand the first measure in each target's own units, and those of the run that a study ranks unasked.
  const inUnits = offered.filter(({ part, measure }) => part === yardstick.part && measure.unit === 'target');
  const ofRun = offered.filter(({ part, name }) => !part && usual.has(name));
  const beside = [...inUnits.filter(({ measure }) => measure === inUnits[0].measure), ...ofRun].filter(
    each => each !== yardstick,
  );
  return table(
    'Ranking',
    [
      { head: '#', kind: 'rank', cell: row => row.arm != null && rows.findIndex(other => other.rank === row.rank) + 1 },
      {
        head: 'Arm',
        kind: 'arm',
        cell: row =>
          row.group
            ? [
                named(styleOf(row.arm), row.arm),
                losers.has(row.arm) && h('p.note.narrow-only', 'Significantly better than ', list(losers.get(row.arm))),
              ]
            : h('span.note.baseline', `Baseline: ${trivial.baseline.name}`),
      },
      {
        head: partLabel(yardstick.part, yardstick.label),
        numeric: true,
        cell: row => [
          h(row.group ? 'b' : 'span', format(row.in(yardstick).mean)),
          h('p.note.narrow-only', interval(row.in(yardstick), yardstick)),
          row.in(yardstick).overflowed > 0 && h('p.note', `${count(row.in(yardstick).overflowed)} overflowed`),
        ],
      },
      {
        head:
          groups[0].sameTestRows && yardstick.part === 'test'
            ? '95% interval, of the seed’s noise alone'
            : '95% interval',
        kind: 'interval wide-only',
        cell: row =>
          h(
            'span.measured',
            bar(row.in(yardstick), scale, row.group && styleOf(row.arm)),
            h('span.note', interval(row.in(yardstick), yardstick)),
          ),
      },
      groups.length > 1 && {
        head: 'Significantly better than',
        kind: 'wraps wide-only',
        cell: row => row.group && (betterThan(row) || h('span.note', '–')),
      },
      ...beside.slice(0, MOST_SIDE_COLUMNS).map(by => ({
        head: by.label,
        numeric: true,
        kind: 'wide-only',
        cell: row => (row.group || by.part) && unitOf(by.measure).format(row.in(by)?.mean),
      })),
      { head: 'Runs', numeric: true, kind: 'wide-only', cell: row => row.group && count(row.in(yardstick).count) },
      {
        head: 'Best run',
        cell: ({ arm, group }) =>
          group?.bestRun &&
          h('a', { href: link(`/runs/${group.bestRun.id}`), 'aria-label': `Open the best run of ${arm}` }, 'Open'),
      },
    ],
    rows,
  );
}

/**
 * A t interval can reach past what a measure can be.
 * @type {(estimate: import('../api/types.js').Estimate, yardstick: Yardstick) => string}
 */
function interval({ low, high, min }, { measure }) {
  const { format } = unitOf(measure);
  const floor = min >= 0 && (measure.direction === 'lower' || measure.unit === 'share') ? 0 : -Infinity;
  const ceiling = measure.unit === 'share' ? 1 : Infinity;
  return low == null
    ? `${min == null ? 'no' : 'one'} run`
    : low === high
      ? 'the same in every run'
      : `${format(Math.max(floor, low))} to ${format(Math.min(ceiling, high))}`;
}
