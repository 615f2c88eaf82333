import { request } from '../api/client.js';
import { latest } from '../api/live.js';
import { code, download } from '../ui/buttons.js';
import { choice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { card, facts } from '../ui/layout.js';
import { failure, loading } from '../ui/states.js';

/** @typedef {import('./result.js').Subject} Subject */

/** Each form of a model: what it is, its route, and how its file's name ends. */
const FORMS = [
  ['C', 'One C99 file, in floating point.', '/model.c', '.c'],
  ['C in integers', 'For chips with no floating-point unit.', '/model.c?numbers=fixed', '-fixed.c'],
  ['ONNX', 'Takes the raw columns, and gives labels.', '/model.onnx', '.onnx'],
  ['Plain ONNX', 'One float tensor in and one out.', '/model.onnx?inputs=tensor', '-tensor.onnx'],
  ['Python', 'One function that needs only math.', '/formula?format=python', '.py'],
  ['LaTeX', 'The formula, for a paper.', '/formula?format=latex', '.tex'],
  ['JSON', 'The whole model, for the Python package.', '', '.json'],
  ['Diagram', 'The picture above, as SVG.', '/diagram.svg', '.svg'],
];

/** A formula longer than this is for a program to read. */
const MOST_SHOWN = 20_000;

/** @param {Subject} subject */
export function formulaCard({ visit: { query, signal }, model }) {
  const options = [
    ['text', 'Text'],
    ['latex', 'LaTeX'],
    ['python', 'Python'],
  ];
  const format = choice(query, { name: 'formula', label: 'Format', options }, draw);
  const place = h('div.stack.tight', loading());
  const load = latest(
    async () => (await request(`/models/${model.id}/formula`, { signal, params: { format: format.value } })).text(),
    text => fill(place, code(text, MOST_SHOWN)),
  );

  function draw() {
    load().catch(error => fill(place, failure(error)));
  }

  draw();
  return card('Formula', { note: 'The model in the problem’s own names and units.', tools: format.element }, place);
}

/** @param {Subject} subject */
export function downloadsCard({ run, model, scores }) {
  // The start of the id tells apart models of two experiments that agree in all else.
  const stem = [run.problem, run.arm, run.repetition, `${scores.connections}c`, model.id.slice(0, 8)];
  return card(
    'Downloads',
    { note: 'The model with its coding and labels, ready for raw values.' },
    h(
      'div.forms',
      FORMS.map(([label, about, route, ending]) =>
        h('div', download(label, `/models/${model.id}${route}`, { stem, ending }), h('p.hint', about)),
      ),
    ),
    facts([
      ['Model id', h('code', model.id)],
      ['The run’s fingerprint', h('code', run.result.fingerprint)],
    ]),
  );
}
