import { choice } from '../ui/choices.js';
import { h } from '../ui/dom.js';
import { remember } from '../ui/router.js';
import { STATE_OPTIONS } from '../ui/status.js';

const TEXTS = { name: 'Name of the experiment', tag: 'Tag', dataset: 'Data set' };

/**
 * Fields that narrow a list to some experiments, kept in the URL.
 * @type {(query: URLSearchParams, onChange: () => void) => {element: HTMLElement, params: () => Record<string,
 *   string>}}
 */
export function experimentFilters(query, onChange) {
  const state = choice(query, { name: 'state', label: 'State', menu: true, options: STATE_OPTIONS }, onChange);
  const texts = Object.entries(TEXTS).map(([name, label]) => {
    const oninput = ({ target }) => {
      remember(name, target.value);
      onChange();
    };
    return h('input', {
      type: 'search',
      name,
      placeholder: label,
      'aria-label': label,
      value: query.get(name),
      oninput,
    });
  });
  return {
    element: h('search.filters', texts, state.element),
    params: () => Object.fromEntries([...texts.map(({ name, value }) => [name, value.trim()]), ['state', state.value]]),
  };
}
