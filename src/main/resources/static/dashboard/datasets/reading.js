import { getAll, post } from '../api/client.js';
import { advice, fieldPointer, follow } from '../forms/advice.js';
import { errorPlace, form } from '../forms/form.js';
import { asText } from '../forms/text.js';
import { findAll, h } from '../ui/dom.js';
import { count, plural, title } from '../ui/format.js';
import { card, disclosure, facts } from '../ui/layout.js';
import { navigate } from '../ui/router.js';
import { warning } from '../ui/states.js';
import { freeName, optionFields, optionLabel } from './options.js';

/** @typedef {import('../api/types.js').Dataset} Dataset */

const FORMATS = { xlsx: 'Excel workbook', proben1: 'PROBEN1', json: 'JSON', arff: 'ARFF' };
const SEPARATORS = { ',': 'Comma', ';': 'Semicolon', '\t': 'Tab' };

/**
 * Plainer words for what a reading says. What is not here is shown under its option's name, or else its own.
 * @type {Record<string, [label: string, show: (value: any) => string]>}
 */
const FINDINGS = {
  format: ['Format', format => FORMATS[format] ?? title(format)],
  separator: ['Separator', separator => SEPARATORS[separator] ?? title(separator)],
  header: ['Header', header => (header ? 'Yes' : 'None')],
  firstDataLine: ['First row', line => `Line ${count(line)}`],
  decimal: ['Decimal mark', title],
  dateOrder: ['Dates', title],
  quote: ['Quotes', title],
  totalLines: ['Totals left out', lines => `Line ${lines}`],
  markers: ['Read as missing', markers => markers.map(({ value, rows }) => `${value} (${count(rows)})`).join(', ')],
};

/**
 * Every guess that was made in reading the file, and a form that reads it again with other options.
 * @type {(visit: import('../ui/router.js').Visit, dataset: Dataset, schemas: import('../api/schema.js').Schemas) =>
 *   HTMLElement}
 */
export function readingCard(visit, dataset, schemas) {
  const given = Object.entries(dataset.options ?? {}).filter(([name]) => name !== 'name');
  const again = readingForm(visit, dataset, schemas);
  const found = Object.entries(dataset.reading).map(([name, value]) => {
    const [label, show] = FINDINGS[name] ?? [optionLabel(name), plain];
    return /** @type {[string, string]} */ ([label, value != null && show(value)]);
  });
  return card(
    'How it was read',
    {
      note: given.length
        ? `With these options. ${given.map(([name, values]) => `${optionLabel(name)}: ${values.join(', ')}`).join('. ')}.`
        : 'All of this was found from the file.',
    },
    facts(found),
    dataset.warnings.map(text => warning(advice(text, fieldPointer(again)))),
    again,
  );
}

/** @param {any} value */
const plain = value => (typeof value === 'boolean' ? value && 'Yes' : value.length === 0 ? '' : asText(value));

/** @type {typeof readingCard} */
function readingForm({ query, signal }, { id, name, rows, options: given = {} }, schemas) {
  const typed = (option, values) => {
    const { type } = schemas.upload[option] ?? {};
    return type === 'array' ? values : type === 'boolean' ? values[0] === 'true' : values.join(',');
  };
  const options = Object.fromEntries(Object.entries(given).map(([option, values]) => [option, typed(option, values)]));
  delete options.name;
  const element = form(
    async () => {
      const taken = (await getAll('/datasets', { signal })).map(each => each.name);
      // The service keeps each earlier option unless it is sent empty.
      const cleared = Object.fromEntries(Object.keys(given).map(option => [option, ['']]));
      const params = { ...cleared, ...options, name: options.name ?? freeName(name.replace(/ \d$/, ''), taken) };
      const copy = await post(`/datasets/${id}/readings`, undefined, { params });
      if (!signal.aborted) {
        navigate(`/datasets/${copy.id}`);
      }
    },
    h(
      'p.hint',
      `This makes a new data set from the stored file. This one stays as it is, with its ${plural(rows, 'row')}.`,
    ),
    optionFields(schemas.upload, options),
    errorPlace(''),
    h('div.actions', h('button.button.primary', 'Read again')),
  );
  const box = disclosure('Read it again with other options', element);
  // Advice on another view leads here with the option in the URL.
  for (const control of findAll('[name]', element).filter(each => query.has(each.name))) {
    box.open = true;
    query
      .getAll(control.name)
      .filter(Boolean)
      .forEach(value => follow(control, value));
    control.closest('.field').classList.add('advised');
  }
  return box;
}
