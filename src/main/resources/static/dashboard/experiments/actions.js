import { get, post, remove } from '../api/client.js';
import { attempt, errorPlace } from '../forms/form.js';
import { setting } from '../forms/settings.js';
import { busy } from '../ui/buttons.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { plural } from '../ui/format.js';
import { link } from '../ui/router.js';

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
      if (await openDialog('Cancel this experiment?', 'Stop the runs', h('p', text), { kind: 'danger' })) {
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
    if (await openDialog('Delete this experiment?', 'Delete', h('p', text), { kind: 'danger' })) {
      await remove(`/experiments/${id}`);
      await then();
    }
  });
}

/** @type {(experiment: Experiment, then: (changed: Experiment) => void) => HTMLElement} */
export function renameButton({ id, name, tags }, then) {
  return button('Rename', name, async () => {
    const labels = { name, tags: tags?.length ? tags : undefined };
    const fields = [
      setting(labels, 'name', { type: 'string' }),
      setting(labels, 'tags', { type: 'array', items: { type: 'string' }, description: 'With commas between them' }),
      errorPlace(''),
    ];
    const save = async () =>
      then(
        await get(`/experiments/${id}`, {
          method: 'PATCH',
          body: { name: labels.name ?? '', tags: labels.tags ?? [] },
        }),
      );
    await openDialog('Name and tags', 'Save', fields, { agree: form => attempt(form, save) });
  });
}

/** @param {Experiment} experiment */
export const tagLinks = ({ tags = [] }) => tags.map(tag => h('a.tag', { href: link('/', { tag }) }, tag));

/** @type {(verb: string, name: string, action: () => Promise<unknown>) => HTMLElement} */
function button(verb, name, action) {
  return h('button.button', { 'data-key': verb, 'aria-label': `${verb} ${name}`, onclick: busy(action) }, verb);
}
