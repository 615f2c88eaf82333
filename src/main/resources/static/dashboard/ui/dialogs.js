import { h } from './dom.js';

/**
 * @param {string} heading
 * @param {?string} action the label of the button that agrees, or null for a plain message
 * @param {import('./dom.js').Child} content
 * @param {object} [settings]
 * @param {'primary' | 'danger'} [settings.kind]
 * @param {(form: HTMLFormElement) => Promise<boolean>} [settings.agree] does the deed; if it fails, the dialog stays
 * @returns {Promise<boolean>} whether the user agreed
 */
export function openDialog(heading, action, content, { kind = 'primary', agree = async () => true } = {}) {
  return new Promise(resolve => {
    const leave = () => close(false);
    const close = agreed => {
      removeEventListener('popstate', leave);
      dialog.close();
      dialog.remove();
      resolve(agreed);
    };
    const onsubmit = async event => {
      event.preventDefault();
      if (await agree(event.target)) {
        close(true);
      }
    };
    const dialog = h(
      'dialog',
      { 'aria-label': heading, onclose: leave },
      h(
        'form.stack',
        { onsubmit },
        h('h2', heading),
        content,
        h(
          'div.actions.end',
          h('button.button', { type: 'button', onclick: leave }, action ? 'Go back' : 'Close'),
          action && h(`button.button.${kind}`, action),
        ),
      ),
    );
    // A dialog belongs to its view, and must not stay over the next one.
    addEventListener('popstate', leave);
    document.body.append(dialog);
    dialog.showModal();
  });
}
