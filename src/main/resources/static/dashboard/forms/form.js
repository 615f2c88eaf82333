import { advice, fieldPointer } from './advice.js';
import { fill, find, findAll, h } from '../ui/dom.js';
import { title } from '../ui/format.js';
import { failure } from '../ui/states.js';

/** A field with a longer hint takes a whole row. */
const LONG_HINT = 130;
let fields = 0;

/**
 * A labelled control with a place for its errors.
 * @param {string} path the name that the API gives it in a refusal, such as "arms[0].populationSize"
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(path, label, control, hint) {
  const id = `field-${++fields}`;
  const group = control.matches('[role=group]');
  control.id = id;
  control.setAttribute('aria-labelledby', `${id}-label`);
  control.setAttribute('aria-describedby', `${id}-error ${id}-hint`);
  control.setAttribute('name', path);
  return h(
    'div.field',
    { 'data-path': path, class: group || hint?.length > LONG_HINT ? 'field whole' : null },
    h('label.label', { id: `${id}-label`, for: group ? null : id }, label),
    control,
    h('p.field-error', { id: `${id}-error` }),
    hint && h('p.hint', { id: `${id}-hint` }, hint.replaceAll('`', '')),
  );
}

/**
 * A place for errors about a path that has no control of its own. The path "" takes all that fit nowhere else.
 * @param {string} path
 */
export const errorPlace = path => h('div.error-place', { 'data-path': path }, h('div.field-error', { role: 'alert' }));

/**
 * Puts each error beside its field, or beside the nearest thing that holds that field.
 * @param {HTMLElement} form
 * @param {?(Error & {errors?: import('../api/types.js').FieldError[]})} error null clears them
 * @param {boolean} [focus]
 */
export function showErrors(form, error, focus = false) {
  const places = findAll('[data-path]', form);
  form.querySelectorAll('.field-error').forEach(message => fill(message));
  form.querySelectorAll('[aria-invalid]').forEach(control => {
    control.ariaInvalid = null;
  });
  if (error && !error.errors?.length) {
    form.querySelector('[data-path=""] .field-error').append(failure(error, fieldPointer(form)));
  }
  for (const { field: path, message } of error?.errors ?? []) {
    const holds = ({ dataset }) =>
      ['', path].includes(dataset.path) ||
      (/^[.[]/.test(path.replace(dataset.path, '')) && path.startsWith(dataset.path));
    const [own, ...outer] = places.filter(holds).sort((a, b) => b.dataset.path.length - a.dataset.path.length);
    // The error of a field that is folded away shows above the fold, with a way to the field.
    const place = [own, ...outer].find(each => !each.closest('details:not([open])')) ?? own;
    const point = fieldPointer(own.closest('.item') ?? form);
    const text = advice(message, point);
    const rest = path.slice(place.dataset.path.length).replace(/^\./, '');
    const named = place.matches('.field') || !rest || text.some(piece => piece instanceof Node);
    const subject = !named && [(own !== place && point(own.dataset.path)) || title(rest), ': '];
    place.querySelector('.field-error').append(h('span', subject, text));
    if (own.matches('.field')) {
      find('[aria-describedby]', own).ariaInvalid = 'true';
    }
  }
  if (focus) {
    form.querySelector('.field-error:not(:empty)')?.scrollIntoView({ block: 'center' });
    find('[aria-invalid]', form)?.focus({ preventScroll: true });
  }
}

/**
 * A form that is sent by {@link attempt}.
 * @param {() => Promise<void>} send
 * @param {...import('../ui/dom.js').Child} content with an {@link errorPlace} for ""
 * @returns {HTMLFormElement}
 */
export function form(send, ...content) {
  const element = h('form.stack', { novalidate: true }, content);
  element.onsubmit = event => {
    event.preventDefault();
    attempt(element, send);
  };
  return element;
}

/**
 * Sends a form, unless it is on its way already, and shows a refusal beside its fields.
 * @type {(element: HTMLFormElement, send: () => Promise<void>) => Promise<boolean>} whether it succeeded
 */
export async function attempt(element, send) {
  const button = element.querySelector('.primary');
  if (button.ariaBusy) {
    return false;
  }
  button.ariaBusy = 'true';
  showErrors(element, null);
  try {
    await send();
    return true;
  } catch (error) {
    showErrors(element, error, true);
    return false;
  } finally {
    button.ariaBusy = null;
  }
}
