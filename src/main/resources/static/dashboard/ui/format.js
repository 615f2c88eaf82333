/** @typedef {(value: ?number | undefined) => string} Format */

const NONE = '–';

/** @type {(options: Intl.NumberFormatOptions) => Format} */
function formatter(options) {
  const format = new Intl.NumberFormat('en-US', options);
  return value => (value == null ? NONE : format.format(value).replace(/^-/, '−'));
}

export const count = formatter({ maximumFractionDigits: 0 });
export const tenths = formatter({ maximumFractionDigits: 1 });
export const hundredths = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: 'negative' });
export const thousandths = formatter({ minimumFractionDigits: 3, maximumFractionDigits: 3, signDisplay: 'negative' });
export const percent = formatter({ style: 'percent', minimumFractionDigits: 1, maximumFractionDigits: 1 });
export const shortPercent = formatter({ style: 'percent', maximumSignificantDigits: 3 });
const significant = formatter({ minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const precise = formatter({ maximumSignificantDigits: 6, useGrouping: 'min2' });

/** @type {(plain: Format, digits: number) => Format} */
const withExponents = (plain, digits) => value => {
  const size = Math.abs(value ?? 0);
  return size >= 1e12 || (size > 0 && size < 1e-4)
    ? value
        .toExponential(digits)
        .replace(/\.?0+e/, 'e')
        .replaceAll('-', '−')
    : (size >= 1e5 ? count : plain)(value);
};

/** Three significant digits, for measures. */
export const number = withExponents(value => (value === 0 || Math.abs(value) >= 1000 ? count : significant)(value), 2);

/** Up to six significant digits, for values in a user's own units. */
export const quantity = withExponents(precise, 4);

/** @type {(amount: number, noun: string) => string} */
export const plural = (amount, noun) => `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;

/** @type {Format} */
export const pValue = p => (p != null && p < 0.001 ? '< 0.001' : thousandths(p));

/** @type {(p: number) => string} */
export const pStatement = p => `p ${p < 0.001 ? '' : '= '}${pValue(p)}`;

/** @type {Format} */
export function duration(seconds) {
  if (seconds == null) {
    return NONE;
  }
  if (seconds < 0.9995) {
    return `${count(seconds * 1000)} ms`;
  }
  if (seconds < 59.5) {
    return `${(seconds < 10 ? tenths : count)(seconds)} s`;
  }
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  const [large, small, unit] =
    minutes < 60 ? [`${minutes} min`, whole % 60, 's'] : [`${count(Math.floor(minutes / 60))} h`, minutes % 60, 'min'];
  return small ? `${large} ${small} ${unit}` : large;
}

/** @param {number} size */
export function bytes(size) {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, size)) / 3));
  return power ? `${tenths(size / 1000 ** power)} ${' kMGT'[power]}B` : plural(size, 'byte');
}

/** @param {string} instant */
export const dateTime = instant =>
  new Date(instant).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Turns "populationSize" into "population size". @param {string} name */
export const words = name =>
  name.replace(/(?<=[a-z])[A-Z\d]/g, letter => ` ${letter.toLowerCase()}`).replaceAll('.', ' ');

/** Turns "populationSize" into "Population size". @param {string} name */
export const title = name => words(name).replace(/^./, letter => letter.toUpperCase());

/** @type {(names: string[], most?: number) => string} */
export function list(names, most = 6) {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${count(names.length - most)} more` : '');
}
