import { fill, find, findAll, h } from './dom.js';
import { failure } from './states.js';

/** A field with a longer hint takes a whole row. */
const LONG_HINT = 150;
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
    form.querySelector('[data-path=""] .field-error').append(failure(error));
  }
  for (const { field: path, message } of error?.errors ?? []) {
    const holds = ({ dataset }) =>
      ['', path].includes(dataset.path) ||
      (/^[.[]/.test(path.replace(dataset.path, '')) && path.startsWith(dataset.path));
    const place = places.filter(holds).reduce((a, b) => (b.dataset.path.length > a.dataset.path.length ? b : a));
    const control = place.querySelector('[aria-describedby]');
    const subject = control ? '' : path.slice(place.dataset.path.length).replace(/^\./, '');
    place.querySelector('.field-error').append(h('span', subject ? `${subject}: ${message}` : message));
    control?.setAttribute('aria-invalid', 'true');
    place.closest('details')?.setAttribute('open', '');
  }
  if (focus) {
    form.querySelector('.field-error:not(:empty)')?.scrollIntoView({ block: 'center' });
    find('[aria-invalid]', form)?.focus({ preventScroll: true });
  }
}

/**
 * A form that sends itself once at a time, and shows a refusal beside its fields.
 * @param {() => Promise<void>} send
 * @param {...import('./dom.js').Child} content with an {@link errorPlace} for ""
 * @returns {HTMLFormElement}
 */
export function form(send, ...content) {
  const element = h('form.stack', { novalidate: true }, content);
  element.onsubmit = async event => {
    event.preventDefault();
    const button = element.querySelector('.primary');
    if (button.ariaBusy) {
      return;
    }
    button.ariaBusy = 'true';
    showErrors(element, null);
    await send().catch(error => showErrors(element, error, true));
    button.ariaBusy = null;
  };
  return element;
}
