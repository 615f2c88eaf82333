import { get } from '../api/client.js';
import { download } from '../ui/buttons.js';
import { fill, h } from '../ui/dom.js';
import { count, hundredths, number, plural } from '../ui/format.js';
import { card, facts, tiles } from '../ui/layout.js';
import { errorUnit, PART_NAMES, scoredParts } from '../ui/measures.js';
import { remember } from '../ui/router.js';
import { eventually } from '../ui/states.js';
import { diagramCard } from './diagram.js';
import { fitCard } from './fit.js';
import { frontCard } from './front.js';
import { predictionCard } from './prediction.js';
import { regionsCard } from './regions.js';

/** @typedef {import('../api/types.js').ScoredModel} ScoredModel */
/** @typedef {import('../api/types.js').Problem} Problem */

/**
 * @typedef {object} Subject What the cards about one model share.
 * @property {import('../ui/router.js').Visit} visit ends when another model of the front is chosen
 * @property {Problem} problem
 * @property {import('../api/types.js').Arm} arm
 * @property {import('../api/types.js').Model} model
 * @property {ScoredModel} scores
 * @property {(part: import('../api/types.js').Part) =>
 *   Promise<{total: number, items: import('../api/types.js').Example[]}>} examples
 */

/**
 * Shows the run's model, or the one that the user picks from its front.
 * @type {(visit: import('../ui/router.js').Visit, run: import('../api/types.js').Run, problem: Problem,
 *   arm: import('../api/types.js').Arm) => {figures: HTMLElement, cards: import('../ui/dom.js').Child}}
 */
export function resultSections(visit, { id, result }, problem, arm) {
  const [figures, cards] = [h('div.stack.tight'), h('div.stack')];
  const samples = {};
  const examples = part =>
    (samples[part] ??= get(`/runs/${id}/examples`, { signal: visit.signal, params: { part } }).catch(error => {
      delete samples[part];
      throw error;
    }));
  const initial = result.front?.find(({ modelId }) => modelId === visit.query.get('model')) ?? result;
  let shown = null;

  /** @param {ScoredModel} scores */
  function show(scores) {
    shown?.abort();
    shown = new AbortController();
    const signal = AbortSignal.any([visit.signal, shown.signal]);
    const own = scores.modelId === result.modelId;
    remember('model', own ? '' : scores.modelId);
    fill(
      figures,
      scoreTiles(scores, problem, arm),
      !own && h('p.note', 'These figures are of the model that you chose from the front.'),
    );
    // Keeps the page long, so that the front stays under the pointer while the other model loads.
    cards.style.minHeight = cards.isConnected ? '100vh' : '';
    fill(
      cards,
      eventually(
        get(`/models/${scores.modelId}`, { signal }).then(model => {
          const subject = { visit: { ...visit, signal }, problem, arm, model, scores, examples };
          const [regions, ...others] = [regionsCard, fitCard, predictionCard].map(make => make(subject));
          return [
            h('div.columns', regions ? [regions, h('div.stack', others)] : others),
            diagramCard(subject),
            downloadsCard(model.id, result.fingerprint),
          ];
        }),
      ),
    );
  }

  show(initial);
  const front = result.front?.length > 0 && frontCard(visit, result, problem, arm, initial, show);
  return { figures, cards: [front, cards] };
}

/** @type {(scores: ScoredModel, problem: Problem, arm: import('../api/types.js').Arm) => HTMLElement} */
function scoreTiles(scores, problem, arm) {
  const unit = errorUnit(problem);
  const classes = problem.task === 'classification';
  const measure = classes ? 'error' : unit.name;
  return tiles([
    ...scoredParts(problem, arm).map(part => {
      const { error, rows, kappa, rmse } = scores[part];
      const aside = classes ? `kappa ${hundredths(kappa)}` : `RMSE ${number(rmse)}`;
      return [`${PART_NAMES[part]} ${measure}`, unit.format(error), `${plural(rows, 'row')} · ${aside}`];
    }),
    scores.estimatedError != null && [`Expected ${measure}`, unit.format(scores.estimatedError), 'by cross-validation'],
    ['Connections', count(scores.connections), plural(scores.hiddenNeurons, 'hidden neuron')],
  ]);
}

/** @type {(modelId: string, fingerprint: string) => HTMLElement} */
function downloadsCard(modelId, fingerprint) {
  return card(
    'Downloads',
    {
      note: 'The model with its preprocessing and labels, ready for raw rows.',
      tools: [
        download('model.onnx', `/models/${modelId}/model.onnx`, 'model.onnx'),
        download('model.json', `/models/${modelId}`, 'model.json'),
        download('diagram.svg', `/models/${modelId}/diagram.svg`, 'diagram.svg'),
      ],
    },
    facts([
      ['Model id', h('code', modelId)],
      ['The run’s fingerprint', h('code', fingerprint)],
    ]),
  );
}
