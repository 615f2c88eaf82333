import { findAll, h } from './dom.js';

/** @typedef {import('./dom.js').Child} Child */

/**
 * @param {string} title
 * @param {{above?: Child, below?: Child, actions?: Child}} [parts]
 */
export function pageHead(title, { above, below, actions } = {}) {
  return h(
    'header.page-head',
    h('div', above && h('p.above', above), h('h1', title), below && h('div.below', below)),
    actions && h('div.actions', actions),
  );
}

/**
 * @param {string} title
 * @param {{note?: Child, tools?: Child}} head
 * @param {...Child} content
 */
export function card(title, { note, tools }, ...content) {
  return h(
    'section.card',
    { 'aria-label': title },
    h('header', h('div', h('h2', title), note && h('p.note', note)), tools && h('div.actions', tools)),
    content,
  );
}

/** Figures at a glance, each as its label, value and note. @param {(Child[] | false)[]} figures */
export function tiles(figures) {
  return h(
    'dl.tiles',
    figures
      .filter(figure => Array.isArray(figure))
      .map(([label, value, note]) => h('div', h('dt', label), h('dd.figure', value), note && h('dd.note', note))),
  );
}

/** Labels and values; those with no value are left out. @param {[label: string, value: Child][]} pairs */
export function facts(pairs) {
  return h(
    'dl.facts',
    pairs.filter(([, value]) => value).map(([label, value]) => h('div', h('dt', label), h('dd', value))),
  );
}

/** @type {(summary: string, ...content: Child[]) => HTMLDetailsElement} */
export const disclosure = (summary, ...content) => h('details', h('summary', summary), h('div.stack', content));

/** @param {HTMLDetailsElement} details */
const disclosureKey = details => `${details.closest('[aria-label]')?.ariaLabel}/${details.firstChild.textContent}`;

/** @type {(within: HTMLElement) => string[]} */
export const openDisclosures = within => findAll('details[open]', within).map(disclosureKey);

/** Opens again what {@link openDisclosures} found. @type {(within: HTMLElement, keys: string[]) => void} */
export function reopen(within, keys) {
  for (const details of findAll('details', within)) {
    details.open ||= keys.includes(disclosureKey(details));
  }
}

/**
 * @template Row
 * @typedef {{head: Child, cell: (row: Row) => Child, numeric?: boolean, kind?: string}} TableColumn
 */

/**
 * @template Row
 * @param {string} label
 * @param {(TableColumn<Row> | false)[]} columns
 * @param {Row[]} rows
 */
export function table(label, columns, rows) {
  const shown = columns.filter(column => typeof column === 'object');
  const kind = column => ({ class: [column.numeric && 'numeric', column.kind].filter(Boolean).join(' ') || null });
  return h(
    'div.scroll',
    { tabindex: 0, role: 'group', 'aria-label': label },
    h(
      'table',
      h(
        'thead',
        h(
          'tr',
          shown.map(column => h('th', { scope: 'col', ...kind(column) }, column.head)),
        ),
      ),
      h(
        'tbody',
        rows.map(row =>
          h(
            'tr',
            shown.map(column => h('td', kind(column), column.cell(row))),
          ),
        ),
      ),
    ),
  );
}
