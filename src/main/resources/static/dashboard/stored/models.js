import { experimentFilters } from '../experiments/filters.js';
import { fill, h } from '../ui/dom.js';
import { count, dateTime } from '../ui/format.js';
import { pageHead, table } from '../ui/layout.js';
import { loadMeasures, present, shown } from '../ui/measures.js';
import { pager } from '../ui/pager.js';
import { link } from '../ui/router.js';
import { empty, loading } from '../ui/states.js';

/** @type {import('../ui/router.js').View} */
export async function modelListView(visit) {
  const filters = experimentFilters(visit.query, () => pages.reload());
  const body = h('section.card', { 'aria-label': 'Models' }, loading());
  /** Each problem has its own labels and units. */
  const catalogues = {};

  function testScore({ experimentId, problem, test }) {
    const place = h('span', test ? '' : '–');
    const catalogue =
      test && (catalogues[experimentId + problem] ??= loadMeasures(experimentId, problem, visit.signal));
    catalogue?.then(measures => {
      const [main] = present(measures, 'score', test);
      fill(place, main ? [h('span.note', main.label, ' '), shown(main, test[main.name])] : '–');
    }, visit.fail);
    return place;
  }

  const columns = [
    {
      head: 'Model',
      cell: model => h('a', { href: link(`/runs/${model.runId}`) }, `${model.arm} #${model.repetition}`),
    },
    {
      head: 'Problem',
      cell: ({ experimentId, problem }) => h('a', { href: link(`/experiments/${experimentId}`, { problem }) }, problem),
    },
    { head: 'Test', numeric: true, cell: testScore },
    { head: 'Connections', numeric: true, cell: model => count(model.connections) },
    { head: 'Models in its front', numeric: true, cell: model => count(model.front.length || null) },
    { head: 'Made', numeric: true, cell: model => dateTime(model.createdAt) },
  ];
  const pages = pager(
    visit,
    '/models',
    () => ({ ...filters.params(), pageSize: 20 }),
    models =>
      fill(body, models.length ? table('Models', columns, models) : empty('No model is here. Each run ends with one.')),
  );
  pages.reload();
  return { title: 'Models', content: [pageHead('Models'), filters.element, body, pages.element] };
}
