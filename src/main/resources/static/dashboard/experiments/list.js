import { poll } from '../api/live.js';
import { h, patch } from '../ui/dom.js';
import { dateTime } from '../ui/format.js';
import { pageHead } from '../ui/layout.js';
import { pager } from '../ui/pager.js';
import { link } from '../ui/router.js';
import { loading } from '../ui/states.js';
import { badge, progressBar, progressText } from '../ui/status.js';
import { cancelButton, deleteButton } from './actions.js';
import { welcome } from './welcome.js';

/** @type {import('../ui/router.js').View} */
export async function experimentListView(visit) {
  const body = h('div', loading());
  let working = false;
  // One request a second serves the whole page, where a stream for each experiment would use up the connections.
  const pages = pager(
    visit,
    '/experiments',
    () => ({ pageSize: 20 }),
    experiments => {
      working = experiments.some(experiment => !experiment.done);
      patch(
        body,
        experiments.length
          ? h(
              'ul.experiments',
              experiments.map(each => row(each, pages.refresh)),
            )
          : welcome(),
      );
    },
  );
  poll(
    visit,
    () => pages.refresh().then(() => true),
    () => (working ? 1000 : 3000),
  );
  return {
    title: 'Experiments',
    content: [
      pageHead('Experiments', { actions: h('a.button.primary', { href: link('/new') }, 'New experiment') }),
      h('section.card.flush', body),
      pages.element,
    ],
  };
}

/** @type {(experiment: import('../api/types.js').Experiment, refresh: () => Promise<void>) => HTMLElement} */
function row(experiment, refresh) {
  return h(
    'li',
    { 'data-key': experiment.id },
    h(
      'div.name',
      h('a', { href: link(`/experiments/${experiment.id}`) }, experiment.name),
      h('p.note', dateTime(experiment.createdAt)),
    ),
    h('div.state', badge(experiment.state)),
    h(
      'div.advance',
      !experiment.done && progressBar(experiment.progress.fraction),
      h('p.note', progressText(experiment)),
    ),
    h('div.actions.end', cancelButton(experiment, refresh), deleteButton(experiment, refresh)),
  );
}
