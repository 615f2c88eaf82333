/** How a setting's value is written in a text field, and read from it. */

/** @typedef {import('../api/schema.js').Schema} Schema */

/** A comma between two digits belongs to a number, as in the marker -999,0. Double quotes keep any item whole. */
const ITEM = /"[^"]*"|(?:[^,;]|(?<=\d),(?=\d))+/g;

/** @param {string} word */
const isNumber = word => Number.isFinite(Number(word));

/** @param {string} item */
const quoted = item => (/[,;]|^\s|\s$|^$/.test(item) ? `"${item}"` : item);

/** @type {(value: any) => string} */
export function asText(value) {
  if (Array.isArray(value)) {
    return value.map(item => (typeof item === 'string' ? quoted(item) : JSON.stringify(item))).join(', ') || '[]';
  }
  return value?.constructor === Object ? JSON.stringify(value) : String(value ?? '');
}

/**
 * Text that does not fit the setting's type is sent as it is, so that the service says what is wrong with it.
 * @type {(schema: Schema, text: string) => any}
 */
export function parse({ type, items }, text) {
  if (type === 'string') {
    return text;
  }
  if (items?.type === 'string') {
    return text === '[]' ? [] : words(text);
  }
  // A setting with no single type, such as lags, takes a number or a list.
  if (type === 'array' || (!type && /[\s,[]/.test(text))) {
    return values(text.replace(/^\[([^[\]]*)\]$/, '$1'));
  }
  return type === 'object' ? values(text)[0] : isNumber(text) ? Number(text) : text;
}

/** A list of numbers, names, lists or objects, as in "20, 50", "A1, A3" or "[10], [10, 10]". @param {string} text */
export function values(text) {
  try {
    return JSON.parse(`[${text}]`);
  } catch {
    return (text.match(/[^\s,;]+/g) ?? []).map(word => (isNumber(word) ? Number(word) : word));
  }
}

/** @param {string} text */
function words(text) {
  const items = text.replace(/([,;])\s+(?=")/g, '$1').match(ITEM) ?? [];
  return items.flatMap(item => {
    const parts = item.match(/\S+/g) ?? [];
    return /^".*"$/.test(item) ? item.slice(1, -1) : parts.every(isNumber) ? parts : item.trim();
  });
}
