import { inputKey, predict } from '../api/predictions.js';
import { bar } from '../charts/bars.js';
import { busy } from '../ui/buttons.js';
import { select } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { errorPlace, field, form } from '../ui/form.js';
import { count, percent, quantity, thousandths } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { PART_NAMES, partsOf } from '../ui/measures.js';
import { warning } from '../ui/states.js';

const MOST_SCORES = 6;

/** @param {import('./result.js').Subject} subject */
export function predictionCard({ visit: { signal }, problem, model, examples }) {
  const { inputs, targets } = model.preprocessing;
  const controls = new Map(inputs.map(input => [inputKey(input), control(input)]));
  const answer = h('div.answers', { role: 'status' });
  const part = partsOf(problem).at(-1);
  /** @type {?import('../api/types.js').Example} The row that the form holds, until it is edited. */
  let example = null;

  const element = form(
    async () => {
      fill(answer);
      const row = Object.fromEntries([...controls].map(([key, each]) => [key, cell(each)]));
      const { byTarget, warnings } = await predict(model, [row], signal);
      fill(
        answer,
        targets.map((target, index) => outcome(target, byTarget[index][0], model.network.logits, example)),
        warnings.map(warning),
      );
    },
    h(
      controls.size > 24 ? 'div.fields.compact.level.capped' : 'div.fields.compact.level',
      [...controls].map(([key, each]) => field(`rows[0].${key}`, key, each)),
    ),
    errorPlace(''),
    h(
      'div.actions',
      h('button.button.primary', 'Predict'),
      h(
        'button.button',
        { type: 'button', onclick: busy(takeExample) },
        `Take a ${PART_NAMES[part].toLowerCase()} row`,
      ),
    ),
    answer,
  );
  element.oninput = () => {
    example = null;
  };

  async function takeExample() {
    const { items } = await examples(part);
    example = items[Math.floor(Math.random() * items.length)];
    controls.forEach((each, key) => {
      each.value = example.inputs[key] ?? '';
    });
    element.requestSubmit();
  }

  return card(
    'Try a prediction',
    { note: 'Numbers start at typical values. An empty field counts as missing.' },
    element,
  );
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

/** @param {import('../api/types.js').Input} input */
function control({ categories, fill: typical }) {
  return categories
    ? select([...categories.map(category => [category, category]), ['', '(missing)']], null)
    : h('input', { value: Number(typical.toPrecision(5)), autocomplete: 'off' });
}

/**
 * @param {import('../api/types.js').Target} target
 * @param {import('../api/predictions.js').Prediction} prediction
 * @param {boolean} probabilities
 * @param {?import('../api/types.js').Example} example
 */
function outcome({ column, labels }, { value, scores }, probabilities, example) {
  const text = labels ? String : quantity;
  const ranked = Object.entries(scores ?? {})
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_SCORES);
  const top = Math.max(1, ...ranked.map(([, score]) => score));
  return h(
    'div.answer',
    h('p.note', `Predicted ${column}`),
    h('output.figure', value == null ? 'No answer: the network overflows' : text(value)),
    example && h('p.note', `Row ${count(example.row)} has `, h('b', text(example.targets[column])), '.'),
    labels &&
      h(
        'div.bars',
        ranked.map(([label, score]) => [
          h('span', label),
          bar({ mean: score }, top, labels.indexOf(label)),
          h('span.numeric', (probabilities ? percent : thousandths)(score)),
        ]),
      ),
    labels && !probabilities && h('p.note', 'Raw outputs, not probabilities: the largest wins.'),
  );
}
