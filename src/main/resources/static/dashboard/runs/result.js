import { get } from '../api/client.js';
import { episodeCard } from '../episodes/player.js';
import { fill, h } from '../ui/dom.js';
import { innerVisits, remember } from '../ui/router.js';
import { eventually } from '../ui/states.js';
import { confusionCard } from './confusion.js';
import { diagramCard } from './diagram.js';
import { downloadsCard, formulaCard } from './downloads.js';
import { fitCard } from './fit.js';
import { frontCard } from './front.js';
import { importanceCard } from './importance.js';
import { predictionCard } from './prediction.js';
import { regionsCard } from './regions.js';
import { scoresCard, scoreTiles } from './scores.js';
import { thresholdCard } from './threshold.js';

/** @typedef {import('../api/types.js').ScoredModel} ScoredModel */

/**
 * @typedef {object} Setting What the cards about one run share.
 * @property {import('../ui/router.js').Visit} visit
 * @property {import('../api/types.js').Run} run
 * @property {import('../api/types.js').Problem} problem
 * @property {import('../api/types.js').Arm} arm
 * @property {import('../api/types.js').Measure[]} measures
 */

/**
 * What the cards about one model share. Its visit ends when another model of the front is chosen.
 * @typedef {Setting & {model: import('../api/types.js').Model, scores: ScoredModel,
 *   examples: (part: import('../api/types.js').Part) => Promise<import('../api/types.js').Examples>}} Subject
 */

/** Several series share a forecast's sample, and each needs enough of it to be drawn. */
const EXAMPLES_OF_SEVERAL_SERIES = 10_000;

/**
 * Shows the run's model, or the one that the user picks from its front.
 * @type {(setting: Setting) => {figures: HTMLElement, cards: import('../ui/dom.js').Child}}
 */
export function resultSections(setting) {
  const { visit, run, problem } = setting;
  const { result } = run;
  const [figures, cards] = [h('div.stack.tight'), h('div.stack')];
  const nextVisit = innerVisits(visit);
  const samples = {};
  const limit = problem.task === 'forecast' && problem.group ? EXAMPLES_OF_SEVERAL_SERIES : undefined;
  const examples = part =>
    (samples[part] ??= get(`/runs/${run.id}/examples`, { signal: visit.signal, params: { part, limit } }).catch(
      error => {
        delete samples[part];
        throw error;
      },
    ));
  const initial = result.front?.find(({ modelId }) => modelId === visit.query.get('model')) ?? result;

  /** @param {ScoredModel} scores */
  function show(scores) {
    const known = { ...setting, visit: nextVisit(), scores, examples };
    const own = scores.modelId === result.modelId;
    remember('model', own ? '' : scores.modelId);
    fill(
      figures,
      scoreTiles(known),
      !own && h('p.note', 'These figures are of the model that you chose from the front.'),
    );
    // Keeps the page long, so that the front stays under the pointer while the other model loads.
    cards.style.minHeight = cards.isConnected ? '100vh' : '';
    const model = get(`/models/${scores.modelId}`, { signal: known.visit.signal });
    fill(cards, eventually(model.then(loaded => modelCards({ ...known, model: loaded }))));
  }

  show(initial);
  return {
    figures,
    cards: [
      result.front?.some(({ connections }) => connections !== result.connections) && frontCard(setting, initial, show),
      cards,
    ],
  };
}

/** @param {Subject} subject */
function modelCards(subject) {
  const { dataset, environment, task } = subject.problem;
  const classes = task === 'classification';
  const row = (...makers) =>
    h(
      'div.columns',
      makers.map(make => make && make(subject)),
    );
  return [
    environment && episodeCard(subject),
    dataset && row(scoresCard, classes ? confusionCard : fitCard),
    classes && thresholdCard(subject),
    row(dataset ? regionsCard : scoresCard, dataset && importanceCard, predictionCard),
    diagramCard(subject),
    formulaCard(subject),
    downloadsCard(subject),
  ];
}
