import { post, request } from '../api/client.js';
import { loadSchemas } from '../api/schema.js';
import { optionFields } from '../datasets/options.js';
import { attempt, errorPlace, field } from '../forms/form.js';
import { busy, save } from '../ui/buttons.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { plural } from '../ui/format.js';
import { disclosure } from '../ui/layout.js';
import { warning } from '../ui/states.js';
import { scoreTable } from './scores.js';

const MOST_BYTES_TO_EXPLAIN = 5e6;

/**
 * @typedef {(file: File, params: object) => Promise<import('../ui/dom.js').Child>} Use It gives what there is to tell.
 */

/** Buttons that send a whole file to the model. @param {import('./result.js').Subject} subject */
export function fileButtons({ visit: { signal }, model, measures }) {
  /** @type {Use} */
  async function predictAll(file, options) {
    const params = { ...options, format: 'csv' };
    const answer = await request(`/models/${model.id}/predictions`, { method: 'POST', body: file, signal, params });
    save(await answer.blob(), `${file.name.replace(/(?<=.)\.\w+$/, '')}-predictions.csv`);
    const count = Number(answer.headers.get('Warning-Count'));
    if (count === 0 || file.size > MOST_BYTES_TO_EXPLAIN) {
      return count > 0 && warning(`The predictions are saved. Send a part of the file to read its ${plural(count, 'note')}.`);
    }
    // Only the answer in JSON has their text.
    const { warnings } = await post(`/models/${model.id}/predictions`, file, { signal, params: options });
    return [h('p', 'The predictions are saved.'), warnings.map(warning)];
  }

  /** @type {Use} */
  async function score(file, params) {
    const found = await post(`/models/${model.id}/evaluations`, file, { signal, params });
    return [
      scoreTable(measures, [{ head: plural(found.rows, 'row'), score: found, baseline: found.baseline }]),
      found.baseline && h('p.note', `In brackets is the baseline: the ${found.baseline.name}.`),
      found.warnings?.map(warning),
    ];
  }

  /** @type {(label: string, verb: string, route: 'predictions' | 'evaluations', use: Use) => HTMLElement} */
  function button(label, verb, route, use) {
    const onclick = busy(async () => {
      const { format, ...parameters } = (await loadSchemas(signal))[route];
      const [picker, options] = [h('input', { type: 'file', required: true }), {}];
      let outcome;
      const send = async () => {
        outcome = await use(picker.files[0], options);
      };
      const fields = [
        field('table', 'File', picker),
        errorPlace(''),
        disclosure('Options', optionFields(parameters, options)),
      ];
      if ((await openDialog(label, verb, fields, { agree: form => attempt(form, send) })) && outcome) {
        await openDialog(picker.files[0].name, null, outcome);
      }
    });
    return h('button.button.small', { onclick }, label);
  }

  return h(
    'div.actions',
    button('Predict a file', 'Predict', 'predictions', predictAll),
    button('Score a labelled file', 'Score', 'evaluations', score),
  );
}
