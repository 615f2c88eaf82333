import { advice } from '../forms/advice.js';
import { h } from '../ui/dom.js';
import { plural } from '../ui/format.js';
import { link } from '../ui/router.js';
import { warning } from '../ui/states.js';

/**
 * @typedef {{name: string, description: string, runs: number, missing: {dataset: string, howToAdd: string}[]}} Preset
 */

/**
 * Links that fill the form with a preset, and what the chosen one is and lacks.
 * @type {(presets: Preset[], query: URLSearchParams) => HTMLElement}
 */
export function presetPicker(presets, query) {
  const chosen = presets.find(({ name }) => name === query.get('preset'));
  const chip = (label, href, current, title) => h('a.chip', { href, title, 'aria-current': current && 'true' }, label);
  return h(
    'div.stack.tight',
    h(
      'nav.actions',
      { 'aria-label': 'Presets' },
      h('span.note', 'Start from'),
      chip('Scratch', link('/new'), !query.size),
      presets.map(preset =>
        chip(preset.name, link('/new', { preset: preset.name }), preset === chosen, preset.description),
      ),
    ),
    chosen && h('p.note', `${chosen.description} ${plural(chosen.runs, 'run')}.`),
    chosen?.missing.map(({ dataset, howToAdd }) =>
      warning([
        'It leaves out ',
        h('b', dataset),
        ' for now. ',
        advice(howToAdd),
        ' ',
        h('a', { href: link('/datasets', { name: dataset }) }, 'Upload it here.'),
      ]),
    ),
  );
}
