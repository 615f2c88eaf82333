import { h } from './dom.js';

/**
 * @param {string} heading
 * @param {?string} action the label of the button that agrees, or null for a plain message
 * @param {import('./dom.js').Child} content
 * @param {'primary' | 'danger'} [kind]
 * @returns {Promise<boolean>} whether the user agreed
 */
export function openDialog(heading, action, content, kind = 'primary') {
  return new Promise(resolve => {
    const close = agreed => {
      dialog.close();
      dialog.remove();
      resolve(agreed);
    };
    const onsubmit = event => {
      event.preventDefault();
      close(true);
    };
    const dialog = h(
      'dialog',
      { 'aria-label': heading, onclose: () => close(false) },
      h(
        'form.stack',
        { onsubmit },
        h('h2', heading),
        content,
        h(
          'div.actions.end',
          h('button.button', { type: 'button', onclick: () => close(false) }, action ? 'Go back' : 'Close'),
          action && h(`button.button.${kind}`, action),
        ),
      ),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}
