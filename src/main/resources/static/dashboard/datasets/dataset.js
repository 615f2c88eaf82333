import { get, remove } from '../api/client.js';
import { busy, download } from '../ui/buttons.js';
import { openDialog } from '../ui/dialogs.js';
import { fill, h } from '../ui/dom.js';
import { bytes, count, list, plural, quantity, title, words } from '../ui/format.js';
import { card, facts, pageHead, table } from '../ui/layout.js';
import { pager } from '../ui/pager.js';
import { link, navigate } from '../ui/router.js';
import { warning } from '../ui/states.js';

/** @typedef {import('../api/types.js').Dataset} Dataset */
/** @typedef {import('../api/types.js').Column} Column */

const FORMATS = { text: ['Text', 'csv'], xlsx: ['Excel workbook', 'xlsx'], proben1: ['PROBEN1', 'dt'] };
const SEPARATORS = { ',': 'Comma', ';': 'Semicolon', '\t': 'Tab' };
const MOST_PREVIEWED_COLUMNS = 200;

/** @type {import('../ui/router.js').View} */
export async function datasetView(visit) {
  /** @type {Dataset} */
  const dataset = await get(`/datasets/${visit.id}`, { signal: visit.signal });
  const { id, name } = dataset;
  const extension = `.${FORMATS[dataset.reading.format][1]}`;
  const erase = busy(async () => {
    if (
      await openDialog('Delete this data set?', 'Delete', h('p', h('b', name), ' will be deleted for good.'), 'danger')
    ) {
      await remove(`/datasets/${id}`);
      navigate('/datasets');
    }
  });
  return {
    title: name,
    content: [
      pageHead(name, {
        above: h('a', { href: link('/datasets') }, 'Data sets'),
        below: [plural(dataset.rows, 'row'), plural(dataset.columns.length, 'column'), bytes(dataset.file.bytes)].map(
          text => h('span', text),
        ),
        actions: [
          h('a.button.primary', { href: link('/new', { dataset: name }) }, 'New experiment'),
          download('Download', `/datasets/${id}/file`, name.endsWith(extension) ? name : name + extension),
          !dataset.builtIn && h('button.button', { onclick: erase }, 'Delete'),
        ],
      }),
      dataset.description ? h('p.note.prose', dataset.description) : readingCard(dataset),
      card('Columns', {}, h('div.tall', columnTable(dataset))),
      rowsCard(visit, dataset),
    ],
  };
}

/** @param {Dataset} dataset */
function readingCard({ reading, warnings }) {
  return card(
    'How it was read',
    { note: 'If something is off, upload the file again with reading options.' },
    facts([
      ['Format', FORMATS[reading.format][0]],
      ['Sheet', reading.sheet],
      ['Character set', reading.encoding],
      ['Separator', reading.separator && (SEPARATORS[reading.separator] ?? title(reading.separator))],
      ['Header', reading.header ? 'Yes' : 'None'],
      ['First row', `Line ${count(reading.firstDataLine)}`],
      ['Decimal mark', title(reading.decimal)],
      ['Dates', reading.dateOrder && title(reading.dateOrder)],
      ['Also missing', reading.missing.join('; ')],
    ]),
    warnings.map(warning),
  );
}

/** @param {Dataset} dataset */
function columnTable({ columns }) {
  return table(
    'Columns',
    [
      { head: 'Name', cell: column => h('b', column.name) },
      { head: 'Type', cell: column => h('span.tag', column.type) },
      { head: 'Missing', numeric: true, cell: column => count(column.missing) },
      {
        head: 'Distinct',
        numeric: true,
        cell: column => (column.distinct == null ? '> 1,000' : count(column.distinct)),
      },
      {
        head: 'Values',
        kind: 'wraps wide',
        cell: column => [
          valuesOf(column),
          column.unfit && h('p.note', `Not an input by default (${words(column.unfit)})`),
        ],
      },
    ],
    columns,
  );
}

/** @param {Column} column */
function valuesOf({ numbers, dates, counts, distinct }) {
  if (numbers) {
    const unit = numbers.unit ? ` (${numbers.unit})` : '';
    return `${quantity(numbers.min)} to ${quantity(numbers.max)}${unit}, mean ${quantity(numbers.mean)}`;
  }
  if (dates) {
    return `${dates.earliest} to ${dates.latest}`;
  }
  const commonest = (counts ?? []).slice(0, 5).map(({ value, rows }) => `${value} (${count(rows)})`);
  return list(commonest) + (commonest.length && !(distinct <= commonest.length) ? ', …' : '');
}

/** @type {(visit: import('../ui/router.js').Visit, dataset: Dataset) => HTMLElement} */
function rowsCard(visit, { id, columns }) {
  const shown = columns.slice(0, MOST_PREVIEWED_COLUMNS);
  const body = h('div');
  const pages = pager(
    visit,
    `/datasets/${id}/rows`,
    () => ({ pageSize: 15 }),
    rows =>
      fill(
        body,
        table(
          'Rows',
          [
            { head: 'Row', kind: 'rank', cell: ({ row }) => count(row) },
            ...shown.map(({ name, type }) => ({
              head: name,
              numeric: type === 'number',
              cell: ({ cells }) => cells[name] ?? h('i.note', 'missing'),
            })),
          ],
          rows,
        ),
      ),
  );
  pages.restart();
  const note = `As they were read${shown.length < columns.length ? `, in the first ${shown.length} columns` : ''}.`;
  return card('Rows', { note }, body, pages.element);
}
