import { adviceLabel } from '../forms/advice.js';
import { inOrder, setting } from '../forms/settings.js';
import { h } from '../ui/dom.js';
import { title } from '../ui/format.js';
import { link } from '../ui/router.js';

/**
 * Plainer words for the parameters of an upload. One that is not here is shown as the API describes it.
 * @type {Record<string, import('../forms/settings.js').Setting>}
 */
const OPTIONS = {
  name: { label: 'Name', description: undefined },
  missing: { label: 'Markers of a missing cell', description: 'Such as -200, -999, unknown' },
  notMissing: { label: 'Not missing', description: 'Usual or suspected markers that are real values, such as NA' },
  type: { label: 'Column types', description: 'Such as zip:category, day:date. The others are number and text.' },
  skipLines: { label: 'Lines to skip', list: true },
  separator: { label: 'Separator', suggestions: ['comma', 'semicolon', 'tab', '|', 'whitespace', 'none'] },
  header: { label: 'Header', names: { true: 'Has a header', false: 'No header' } },
  decimal: { label: 'Decimal mark', names: { point: 'Point: 1.5', comma: 'Comma: 1,5' }, description: undefined },
  dateOrder: { label: 'Dates', names: { dayFirst: 'Day first', monthFirst: 'Month first', yearFirst: 'Year first' } },
  encoding: { label: 'Character set', suggestions: ['UTF-8', 'windows-1252', 'windows-1250', 'UTF-16LE', 'Shift_JIS'] },
  sheet: { label: 'Sheet' },
  entry: { label: 'File in the zip' },
  quote: { label: 'Quotes' },
  clock: { label: 'Clock' },
  keepTotals: { label: 'Keep totals' },
  keepLines: { label: 'Lines to keep', list: true },
  keepCase: { label: 'Keep letter case' },
  firstYear: { label: 'First year' },
  unevenRows: { label: 'Uneven rows' },
  rowNames: { label: 'Row names' },
};

/** @param {string} name */
export const optionLabel = name => OPTIONS[name]?.label ?? title(name);

/**
 * Fields that edit the parameters that go with one file.
 * @type {(parameters: Record<string, import('../api/schema.js').Schema>, options: object) => HTMLElement}
 */
export function optionFields(parameters, options) {
  return h(
    'div.fields',
    inOrder({ properties: parameters }, Object.keys(OPTIONS)).map(name => {
      const description = parameters[name].description?.replace(
        /Repeat it for several\.|May be repeated\./,
        'Commas part several.',
      );
      return setting(options, name, { ...parameters[name], description, ...OPTIONS[name] });
    }),
  );
}

/**
 * Points at the options with which a data set is read again, from another view.
 * @type {(dataset: string) => import('../forms/advice.js').Pointer}
 */
export const optionPointer = dataset => (name, value) =>
  Object.hasOwn(OPTIONS, name)
    ? h(
        'a.advice',
        { href: link(`/datasets/${dataset}`, { [name]: value ?? '' }) },
        adviceLabel(OPTIONS[name].label, value),
      )
    : undefined;

/** The wanted name, or with a number after it if it is taken. @type {(wanted: string, taken: string[]) => string} */
export function freeName(wanted, taken) {
  const stem = wanted.replace(/[/\\%;]/g, '_').slice(0, 190);
  let name = stem;
  for (let copy = 2; taken.some(other => other.toLowerCase() === name.toLowerCase()); copy++) {
    name = `${stem} ${copy}`;
  }
  return name;
}
