import { poll } from '../api/live.js';
import { h, patch } from '../ui/dom.js';
import { dateTime } from '../ui/format.js';
import { pageHead } from '../ui/layout.js';
import { pager } from '../ui/pager.js';
import { link } from '../ui/router.js';
import { empty, loading } from '../ui/states.js';
import { progressBar, progressText, stateBadge } from '../ui/status.js';
import { cancelButton, deleteButton, tagLinks } from './actions.js';
import { experimentFilters } from './filters.js';
import { welcome } from './welcome.js';

/** @type {import('../ui/router.js').View} */
export async function experimentListView(visit) {
  const body = h('div', loading());
  const filters = experimentFilters(visit.query, () => pages.reload());
  filters.element.hidden = true;
  let working = false;
  // One request a second serves the whole page, where a stream for each experiment would use up the connections.
  const pages = pager(
    visit,
    '/experiments',
    () => ({ ...filters.params(), pageSize: 20 }),
    experiments => {
      const filtered = Object.values(filters.params()).some(Boolean);
      working = experiments.some(experiment => !experiment.done);
      filters.element.hidden = !filtered && !experiments.length;
      const rows = experiments.map(each => row(each, pages.refresh));
      patch(
        body,
        rows.length ? h('ul.experiments', rows) : filtered ? empty('No experiment matches.') : welcome(visit),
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
      filters.element,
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
      h('div.actions', h('span.note', dateTime(experiment.createdAt)), tagLinks(experiment)),
    ),
    h('div.state', stateBadge(experiment)),
    h(
      'div.advance',
      !experiment.done && progressBar(experiment.progress.fraction),
      h('p.note', progressText(experiment)),
    ),
    h('div.actions.end', cancelButton(experiment, refresh), deleteButton(experiment, refresh)),
  );
}
