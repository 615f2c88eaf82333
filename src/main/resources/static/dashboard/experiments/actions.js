import { post, remove } from '../api/client.js';
import { busy } from '../ui/buttons.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { plural } from '../ui/format.js';

/** @typedef {import('../api/types.js').Experiment} Experiment */

/** @type {(experiment: Experiment, then: () => unknown) => HTMLElement | false} */
export function cancelButton({ id, name, done }, then) {
  return (
    !done &&
    button('Cancel', name, async () => {
      const text = [
        'Stop the runs of ',
        h('b', name),
        '? Finished runs stay, and the others keep their best model so far.',
      ];
      if (await openDialog('Cancel this experiment?', 'Stop the runs', h('p', text), 'danger')) {
        await post(`/experiments/${id}/cancel`);
        await then();
      }
    })
  );
}

/** @type {(experiment: Experiment, then: () => unknown) => HTMLElement} */
export function deleteButton({ id, name, progress }, then) {
  return button('Delete', name, async () => {
    const text = [
      h('b', name),
      ` will be deleted for good, with its ${plural(progress.total, 'run')} and their models.`,
    ];
    if (await openDialog('Delete this experiment?', 'Delete', h('p', text), 'danger')) {
      await remove(`/experiments/${id}`);
      await then();
    }
  });
}

/** @type {(verb: string, name: string, action: () => Promise<void>) => HTMLElement} */
function button(verb, name, action) {
  return h('button.button', { 'data-key': verb, 'aria-label': `${verb} ${name}`, onclick: busy(action) }, verb);
}
