import { get, getAll, post } from '../api/client.js';
import { latest } from '../api/live.js';
import { problemFacts } from '../experiments/problem.js';
import { code } from '../ui/buttons.js';
import { fill, find, findAll, h } from '../ui/dom.js';
import { errorPlace, form, showErrors } from '../ui/form.js';
import { plural } from '../ui/format.js';
import { card, pageHead } from '../ui/layout.js';
import { link, navigate } from '../ui/router.js';
import { armFields } from './arm.js';
import { curlCommand } from './curl.js';
import { read } from './paths.js';
import { presetPicker } from './presets.js';
import { problemFields } from './problem.js';
import { loadSchemas } from './schema.js';
import { asText, setting } from './settings.js';

/** @typedef {import('../api/types.js').Spec} Spec */

/**
 * @typedef {object} Draft
 * @property {Spec} spec the body to submit, which the fields edit in place
 * @property {Awaited<ReturnType<typeof loadSchemas>>} schemas
 * @property {import('../api/types.js').Dataset[]} datasets
 * @property {(focusPath: string) => void} redraw makes the fields anew after a change in the spec's shape
 */

/** @type {import('../ui/router.js').View} */
export async function submissionView({ query, signal }) {
  const [schemas, datasets, presets, spec] = await Promise.all([
    loadSchemas(signal),
    getAll('/datasets', { signal }),
    getAll('/presets', { signal }),
    firstSpec(query, signal),
  ]);
  const draft = { spec, schemas, datasets, redraw };
  const [editor, command, submit] = [h('div.stack'), code(''), h('button.button.primary')];
  let sent = false;

  const element = form(
    async () => {
      sent = true;
      navigate(`/experiments/${(await post('/experiments', spec)).id}`);
    },
    h(
      'div.with-aside',
      editor,
      h(
        'aside',
        card(
          'Submit',
          {},
          h(
            'div.fields.compact',
            setting(spec, 'repetitions', { type: 'integer', default: 1 }),
            setting(spec, 'seed', { type: 'integer', default: 'Random' }),
          ),
          setting(spec, 'name', { type: 'string' }),
          errorPlace(''),
          submit,
          h('h3', 'The same with curl'),
          command,
        ),
      ),
    ),
  );

  // The service checks each finished edit, and says what it would make of whatever is left empty.
  const check = latest(
    () =>
      post('/experiments', spec, { signal, params: { validateOnly: true }, unasked: true }).catch(error => ({ error })),
    ({ spec: resolved, error }) => {
      if (!sent) {
        showErrors(element, error?.status === 400 ? error : null);
      }
      showResolved(element, resolved);
    },
  );

  function showCommand() {
    command.querySelector('pre').textContent = curlCommand(spec);
    const runs = spec.problems.length * spec.arms.length * (spec.repetitions ?? 1);
    submit.textContent = runs > 0 ? `Start ${plural(runs, 'run')}` : 'Start';
  }

  function edited() {
    sent = false;
    showCommand();
    check();
  }

  function redraw(focusPath) {
    fill(
      editor,
      listCard(
        draft,
        'problems',
        'Problem',
        'A data set, and the column to learn from the others.',
        problemFields,
        () => ({ dataset: spec.problems.at(-1).dataset }),
      ),
      listCard(
        draft,
        'arms',
        'Arm',
        'An algorithm with its settings. Add more to compare them on the same rows.',
        armFields,
        () => ({
          algorithm:
            Object.keys(schemas.arms).find(name => spec.arms.every(arm => arm.algorithm !== name)) ??
            spec.arms[0].algorithm,
        }),
      ),
    );
    find(`[name="${focusPath}"]`, element)?.focus();
    edited();
  }

  element.oninput = showCommand;
  element.onchange = ({ target }) => {
    // A menu that redraws the form has left it by now, and has had its check.
    if (target instanceof Node && target.isConnected) {
      edited();
    }
  };
  redraw('');
  return {
    title: 'New experiment',
    content: [
      pageHead('New experiment', { above: h('a', { href: link('/') }, 'Experiments') }),
      presetPicker(
        presets,
        presets.find(({ name }) => name === query.get('preset')),
      ),
      element,
    ],
  };
}

/** @type {(query: URLSearchParams, signal: AbortSignal) => Promise<Spec>} */
async function firstSpec(query, signal) {
  if (query.has('preset')) {
    return get(`/presets/${encodeURIComponent(query.get('preset'))}`, { signal });
  }
  if (query.has('from')) {
    const { spec } = await get(`/experiments/${encodeURIComponent(query.get('from'))}`, { signal });
    spec.problems.forEach(problem => delete problem.findings);
    return spec;
  }
  return { problems: [{ dataset: query.get('dataset') ?? 'iris' }], arms: [{ algorithm: 'memetic' }] };
}

/**
 * The problems or the arms, with buttons to add and remove one.
 * @param {Draft} draft
 * @param {'problems' | 'arms'} list
 * @param {string} noun
 * @param {string} note
 * @param {(draft: Draft, index: number) => import('../ui/dom.js').Child} fields
 * @param {() => object} another
 */
function listCard(draft, list, noun, note, fields, another) {
  const items = draft.spec[list];
  const button = (label, name, change) =>
    h(
      'button.button.small',
      {
        type: 'button',
        'aria-label': name,
        onclick() {
          change();
          draft.redraw(`${list}[${items.length - 1}].${Object.keys(another())[0]}`);
        },
      },
      label,
    );
  return card(
    `${noun}s`,
    { note, tools: button('Add', `Add one ${noun.toLowerCase()}`, () => items.push(another())) },
    items.map((_, index) =>
      h(
        'div.item.stack.tight',
        { role: 'group', 'aria-label': `${noun} ${index + 1}` },
        fields(draft, index),
        items.length > 1 && button('Remove', `Remove ${noun.toLowerCase()} ${index + 1}`, () => items.splice(index, 1)),
      ),
    ),
  );
}

/** Shows the service's defaults in the empty fields. @type {(element: HTMLFormElement, resolved?: Spec) => void} */
function showResolved(element, resolved) {
  element
    .querySelectorAll('.findings')
    .forEach((place, index) => fill(place, resolved && problemFacts(resolved.problems[index], resolved.arms)));
  if (resolved) {
    for (const input of findAll('input[name]:not([name=seed])', element)) {
      input.placeholder = input.value ? input.placeholder : asText(read(resolved, input.name));
    }
  }
}
