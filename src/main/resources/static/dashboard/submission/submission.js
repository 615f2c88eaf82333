import { get, getAll, post } from '../api/client.js';
import { latest } from '../api/live.js';
import { loadSchemas } from '../api/schema.js';
import { submit } from '../api/submit.js';
import { optionPointer } from '../datasets/options.js';
import { problemFacts } from '../experiments/problem.js';
import { fieldPointer, pointElsewhere } from '../forms/advice.js';
import { errorPlace, form, showErrors } from '../forms/form.js';
import { read } from '../forms/paths.js';
import { inOrder, setting } from '../forms/settings.js';
import { asText } from '../forms/text.js';
import { busy, code } from '../ui/buttons.js';
import { fill, findAll, h } from '../ui/dom.js';
import { plural } from '../ui/format.js';
import { card, openDisclosures, pageHead, reopen } from '../ui/layout.js';
import { link, navigate } from '../ui/router.js';
import { armFields } from './arm.js';
import { curlCommand } from './curl.js';
import { combinations, expanded } from './grid.js';
import { editAsJson } from './json.js';
import { presetPicker } from './presets.js';
import { kindOf, problemFields } from './problem.js';
import { firstSpec } from './start.js';

/** @typedef {import('../api/types.js').Spec} Spec */

/**
 * @typedef {object} Draft
 * @property {Spec} spec the body to submit, which the fields edit in place
 * @property {import('../api/schema.js').Schemas} schemas
 * @property {import('../api/types.js').Dataset[]} datasets
 * @property {{name: string}[]} environments
 * @property {(focusPath: string) => void} redraw makes the fields anew after a change in the spec's shape
 */

/** @type {import('../ui/router.js').View} */
export async function submissionView({ query, memory, signal }) {
  const [schemas, datasets, { items: presets }, { items: environments }, spec] = await Promise.all([
    loadSchemas(signal),
    getAll('/datasets', { signal }),
    get('/presets', { signal }),
    get('/environments', { signal }),
    memory.draft ?? firstSpec(query, signal),
  ]);
  memory.draft = spec;
  const draft = { spec, schemas, datasets, environments, redraw };
  const [editor, study, command] = [h('div.stack'), h('div.stack'), code('')];
  // With no submit button in the form, Enter in a field starts nothing.
  const start = h('button.button.primary', { type: 'button', onclick: () => element.requestSubmit() });
  const asJson = h('button.button.small', { type: 'button', onclick: busy(() => editAsJson(draft)) }, 'Edit as JSON');
  const reuse = h('div.note');
  let sent = false;

  const element = form(
    async () => {
      sent = true;
      const id = await submit(spec, memory);
      if (!signal.aborted) {
        navigate(`/experiments/${id}`);
      }
    },
    h(
      'div.with-aside',
      editor,
      h(
        'aside',
        card('Submit', { tools: asJson }, study, errorPlace(''), start, reuse, h('h3', 'The same with curl'), command),
      ),
    ),
  );

  // The service checks each finished edit, and says what it would make of whatever is left empty.
  const check = latest(
    () =>
      post('/experiments', spec, { signal, params: { validateOnly: true }, unasked: true }).catch(error => ({ error })),
    ({ spec: resolved, reusedRuns, error }) => {
      fill(reuse, reusedRuns > 0 && `${plural(reusedRuns, 'run')} will be taken over, at no cost.`);
      if (!sent) {
        showErrors(element, error?.status === 400 ? error : null);
      }
      showResolved(element, spec, resolved);
    },
  );

  function showCommand() {
    command.querySelector('pre').textContent = curlCommand(spec);
    const arms = spec.arms.reduce((sum, arm) => sum + combinations(arm), 0);
    const runs = spec.problems.length * arms * (spec.repetitions ?? 1);
    start.textContent = runs > 0 ? `Start ${plural(runs, 'run')}` : 'Start';
  }

  function edited() {
    sent = false;
    showCommand();
    check();
  }

  function redraw(focusPath) {
    const open = openDisclosures(editor);
    fill(editor, problemsCard(draft), armsCard(draft));
    fill(study, studyFields(draft));
    reopen(editor, open);
    spec.problems.forEach(({ dataset }, index) =>
      pointElsewhere(findAll('.item', editor)[index], optionPointer(dataset)),
    );
    findAll('[name]', editor)
      .find(control => control.name === focusPath)
      ?.focus();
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
      presetPicker(presets, query),
      element,
    ],
  };
}

/** @param {Draft} draft */
function studyFields({ spec, schemas }) {
  const additions = {
    repetitions: { description: undefined },
    seed: { default: 'Random', description: undefined },
    name: { description: undefined },
    tags: { description: undefined },
    continues: { description: 'An experiment’s id. Runs that it has finished are taken over.' },
  };
  const [repetitions, seed, ...others] = inOrder({ properties: schemas.spec }, Object.keys(additions))
    .filter(name => !['problems', 'arms'].includes(name))
    .map(name => setting(spec, name, { ...schemas.spec[name], ...additions[name] }));
  return [h('div.fields.compact', repetitions, seed), others];
}

/** @param {Draft} draft */
function problemsCard(draft) {
  const last = draft.spec.problems.at(-1);
  const note = 'What to learn: a column of a table from the others, or a task with a fitness.';
  return listCard(draft, 'problems', 'Problem', note, problemFields, () => {
    const kind = kindOf(draft, last);
    return { [kind]: structuredClone(last[kind]) };
  });
}

/** @param {Draft} draft */
function armsCard(draft) {
  const { arms } = draft.spec;
  const unused = Object.keys(draft.schemas.arms).find(name => arms.every(arm => arm.algorithm !== name));
  const note = 'An algorithm with its settings. Add more to compare them.';
  return listCard(draft, 'arms', 'Arm', note, armFields, () => ({ algorithm: unused ?? arms[0].algorithm }));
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

/**
 * Shows what the service found, and its defaults in the empty fields.
 * @type {(element: HTMLFormElement, given: Spec, resolved?: Spec) => void}
 */
function showResolved(element, given, resolved) {
  findAll('.findings', element).forEach((place, index) => {
    const problem = resolved?.problems[index];
    fill(place, problem && problemFacts(problem, resolved.arms, fieldPointer(place.closest('.item'))));
  });
  if (resolved) {
    // The first arm of a sweep stands for all of it.
    const defaults = { ...resolved, arms: expanded(given.arms, resolved.arms).map(({ arms }) => arms[0]) };
    for (const input of findAll('input[name]:not([name=seed])', element)) {
      input.placeholder = input.value ? input.placeholder : asText(read(defaults, input.name)).replace(/^\[]$/, '');
    }
  }
}
