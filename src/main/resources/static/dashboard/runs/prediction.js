import { latest } from '../api/live.js';
import { inputKey, predict, targetKey } from '../api/predictions.js';
import { bar } from '../charts/bars.js';
import { errorPlace, field, showErrors } from '../forms/form.js';
import { busy } from '../ui/buttons.js';
import { select } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { count, percent, quantity, thousandths } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { PART_NAMES, partsOf, scoredParts } from '../ui/measures.js';
import { innerVisits } from '../ui/router.js';
import { eventually, warning } from '../ui/states.js';
import { fileButtons } from './files.js';

/** @typedef {import('../api/types.js').Example} Example */

const MOST_SCORES = 6;
const COVERAGE = 0.9;
/** With fewer rows that the model has not learned, the service cannot give such an interval. */
const LEAST_HELD_OUT = 20;
/** How long typing must pause, in milliseconds, before the row is sent. */
const PAUSE = 200;

/**
 * A row to edit, whose answer follows it. The row stays when another model is chosen.
 * @param {import('./result.js').Subject} subject
 */
export function predictionCard(subject) {
  const { visit, problem, examples } = subject;
  const part = partsOf(problem).at(-1);
  const another = h('button.button.small', { hidden: !part }, `Take a ${PART_NAMES[part]?.toLowerCase()} row`);
  const place = h('div');
  const nextVisit = innerVisits(visit);

  /** @param {(items: Example[]) => Example} pick */
  async function takeExample(pick) {
    const example = part && pick((await examples(part)).items);
    visit.memory.row = { cells: { ...example?.inputs }, example };
  }

  const show = () => fill(place, rowForm({ ...subject, visit: nextVisit() }, visit.memory.row));
  another.onclick = busy(() => takeExample(items => items[Math.floor(Math.random() * items.length)]).then(show));
  const ready = visit.memory.row ? Promise.resolve() : takeExample(items => items.at(-1));
  const note = 'The answer follows as you type. An empty field counts as missing.';
  return card('Try a prediction', { note, tools: another }, eventually(ready.then(show)), part && fileButtons(subject));
}

/**
 * @param {import('./result.js').Subject} subject
 * @param {{cells: import('../api/types.js').Cells, example?: Example}} row The example goes when a cell is edited.
 */
function rowForm({ visit: { signal }, problem, model, scores, arm }, row) {
  const { inputs, targets } = model.preprocessing;
  const byKey = new Map(inputs.map(input => [inputKey(input), input]));
  const controls = new Map(model.inputsUsed.map(key => [key, control(byKey.get(key), row.cells[key])]));
  const answer = h('div.answers', { role: 'status', 'aria-busy': 'true' });
  // The service takes the interval from the last part that has rows.
  const last = scoredParts(scores, arm).at(-1);
  const heldOut = last && last !== 'train' && scores[last].rows >= LEAST_HELD_OUT;
  const interval = problem.dataset && !targets[0].labels && heldOut ? COVERAGE : null;
  let timer;

  const ask = latest(
    () => {
      const cells = Object.fromEntries([...controls].map(([key, each]) => [key, cell(each)]));
      return predict(model, [cells], signal, { interval }).catch(error => ({ error }));
    },
    (/** @type {any} */ { byTarget, warnings, error }) => {
      answer.ariaBusy = null;
      showErrors(element, signal.aborted ? null : error);
      fill(
        answer,
        byTarget?.map(([prediction], index) => outcome(model, targets[index], prediction, row.example)),
        warnings?.map(warning),
      );
    },
  );
  const fields = [...controls].map(([key, each]) => {
    each.oninput = () => {
      row.cells[key] = each.value;
      delete row.example;
      answer.ariaBusy = 'true';
      clearTimeout(timer);
      timer = setTimeout(ask, PAUSE);
    };
    return field(`rows[0].${key}`, key, each);
  });
  const grid = h(controls.size > 12 ? 'div.fields.compact.level.capped' : 'div.fields.compact.level', fields);
  const element = h('div.stack', grid, errorPlace(''), answer);
  ask();
  return element;
}

/**
 * A number goes as a number, lest a model from a file with decimal commas take 1.234 for a thousand and more.
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
function cell({ value, type }) {
  if (value.trim() === '') {
    return null;
  }
  return type === 'text' && Number.isFinite(Number(value)) ? Number(value) : value;
}

/**
 * It starts at the row's cell, or with no row at a typical value.
 * @type {(input: import('../api/types.js').Input, value: any) => HTMLInputElement | HTMLSelectElement}
 */
function control({ categories, fill: typical }, value = typical) {
  const text = String(value ?? '');
  return categories
    ? select(
        [...new Set([...categories, text, ''])].map(category => [category, category || '(missing)']),
        text,
      )
    : h('input', { value: text, autocomplete: 'off' });
}

/**
 * @type {(model: import('../api/types.js').Model, target: import('../api/types.js').Target,
 *   prediction: import('../api/predictions.js').Prediction, example?: Example) => HTMLElement}
 */
function outcome({ network: { logits } }, target, { value, scores, low, high }, example) {
  const { labels } = target;
  const key = targetKey(target);
  const text = typeof value === 'number' ? quantity : String;
  const ranked = Object.entries(scores ?? {})
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_SCORES);
  const scale = [0, Math.max(1, ...ranked.map(([, score]) => score))];
  return h(
    'div.answer',
    h('p.note', `Predicted ${key}`),
    h('output.figure', value == null ? 'No answer: the network overflows' : text(value)),
    low != null && h('p.note', `${100 * COVERAGE}% interval: ${quantity(low)} to ${quantity(high)}`),
    example && h('p.note', `Row ${count(example.row)} has `, h('b', text(example.targets[key])), '.'),
    labels &&
      h(
        'div.bars',
        ranked.map(([label, score]) => [
          h('span.cut', label),
          bar({ mean: score }, scale, labels.indexOf(label)),
          h('span.numeric', (logits ? percent : thousandths)(score)),
        ]),
      ),
    labels && !logits && h('p.note', 'Raw outputs, not probabilities: the largest wins.'),
  );
}
