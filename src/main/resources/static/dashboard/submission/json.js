import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { kindOf } from './problem.js';

/**
 * Lets the user paste or write the whole request, and puts it into the form.
 * @param {import('./submission.js').Draft} draft
 */
export async function editAsJson(draft) {
  const { spec, redraw } = draft;
  const text = h(
    'textarea',
    { rows: 18, spellcheck: 'false', 'aria-label': 'The request' },
    JSON.stringify(spec, null, 2),
  );
  text.oninput = () => text.setCustomValidity(fault(draft, text.value));
  if (await openDialog('The request as JSON', 'Put it into the form', text)) {
    Object.keys(spec).forEach(name => delete spec[name]);
    Object.assign(spec, JSON.parse(text.value));
    redraw('');
  }
}

/**
 * Why the form could not show this text, or nothing. The service checks all the rest.
 * @type {(draft: import('./submission.js').Draft, text: string) => string}
 */
function fault(draft, text) {
  let spec;
  try {
    spec = JSON.parse(text);
  } catch (error) {
    return error.message;
  }
  const { problems, arms } = draft.schemas;
  const each = (list, test) =>
    Array.isArray(list) && list.length > 0 && list.every(item => item instanceof Object && test(item));
  if (!each(spec?.problems, problem => kindOf(draft, problem))) {
    return `It needs a list of problems, each with one of: ${Object.keys(problems).join(', ')}.`;
  }
  return each(spec.arms, arm => Object.hasOwn(arms, arm.algorithm))
    ? ''
    : `It needs a list of arms, each with one of these as its algorithm: ${Object.keys(arms).join(', ')}.`;
}
