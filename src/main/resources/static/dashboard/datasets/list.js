import { getAll } from '../api/client.js';
import { latest } from '../api/live.js';
import { loadSchemas } from '../api/schema.js';
import { fill, h } from '../ui/dom.js';
import { count, dateTime } from '../ui/format.js';
import { card, pageHead, table } from '../ui/layout.js';
import { link } from '../ui/router.js';
import { uploadCard } from './upload.js';

/** @type {import('../ui/router.js').View} */
export async function datasetListView(visit) {
  const { signal, fail } = visit;
  const lists = h('div.stack');
  const refresh = latest(
    () => getAll('/datasets', { signal }),
    datasets => {
      const { uploaded, builtIn } = Object.groupBy(datasets, dataset => (dataset.builtIn ? 'builtIn' : 'uploaded'));
      fill(
        lists,
        uploaded &&
          listCard('Uploaded', uploaded.reverse(), {
            head: 'Uploaded',
            numeric: true,
            kind: 'wide-only',
            cell: dataset => dateTime(dataset.createdAt),
          }),
        listCard('Built in', builtIn, {
          head: 'About',
          kind: 'wraps prose wide-only',
          cell: dataset => dataset.description,
        }),
      );
    },
  );
  const [schemas] = await Promise.all([loadSchemas(signal), refresh()]);
  return {
    title: 'Data sets',
    content: [pageHead('Data sets'), uploadCard(visit, schemas, () => refresh().catch(fail)), lists],
  };
}

/** @typedef {import('../api/types.js').Dataset} Dataset */

/** @type {(title: string, datasets: Dataset[], last: import('../ui/layout.js').TableColumn<Dataset>) => HTMLElement} */
function listCard(title, datasets, last) {
  return card(
    title,
    {},
    table(
      title,
      [
        { head: 'Name', cell: dataset => h('a', { href: link(`/datasets/${dataset.id}`) }, dataset.name) },
        { head: 'Rows', numeric: true, cell: dataset => count(dataset.rows) },
        { head: 'Columns', numeric: true, cell: dataset => count(dataset.columns.length) },
        last,
      ],
      datasets,
    ),
  );
}
