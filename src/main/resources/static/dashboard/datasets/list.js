import { getAll } from '../api/client.js';
import { h } from '../ui/dom.js';
import { count, dateTime } from '../ui/format.js';
import { card, pageHead, table } from '../ui/layout.js';
import { link } from '../ui/router.js';
import { uploadForm } from './upload.js';

/** @type {import('../ui/router.js').View} */
export async function datasetListView({ query, signal }) {
  const datasets = await getAll('/datasets', { signal });
  const uploads = datasets.filter(dataset => !dataset.builtIn).reverse();
  return {
    title: 'Data sets',
    content: [
      pageHead('Data sets'),
      h(
        'section.card',
        { 'aria-label': 'Upload' },
        uploadForm(
          query.get('name'),
          datasets.map(({ name }) => name),
        ),
      ),
      uploads.length > 0 &&
        listCard('Uploaded', uploads, {
          head: 'Uploaded',
          numeric: true,
          cell: dataset => dateTime(dataset.createdAt),
        }),
      listCard(
        'Built in',
        datasets.filter(dataset => dataset.builtIn),
        { head: 'About', kind: 'wraps prose', cell: dataset => dataset.description },
      ),
    ],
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
