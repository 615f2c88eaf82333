import { post, request } from '../api/client.js';
import { busy, save } from '../ui/buttons.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { plural } from '../ui/format.js';
import { warning } from '../ui/states.js';
import { scoreTable } from './scores.js';

/** Buttons that send a whole file to the model. @param {import('./result.js').Subject} subject */
export function fileButtons({ visit: { signal }, model, measures }) {
  /** @param {File} file */
  async function predictAll(file) {
    const answer = await request(`/models/${model.id}/predictions`, {
      method: 'POST',
      body: file,
      signal,
      params: { format: 'csv' },
    });
    save(await answer.blob(), `${file.name.replace(/(?<=.)\.\w+$/, '')}-predictions.csv`);
    const warnings = Number(answer.headers.get('Warning-Count'));
    if (warnings > 0) {
      const text = `The service had ${plural(warnings, 'warning')} about this file, such as of categories or values that the model has never seen.`;
      await openDialog('The predictions are saved', null, warning(text));
    }
  }

  /** @param {File} file */
  async function score(file) {
    const found = await post(`/models/${model.id}/evaluations`, file, { signal });
    const head = plural(found.rows, 'row');
    const columns = found.targets?.map((each, index) => ({
      head: each.target,
      score: each,
      baseline: found.baseline?.targets?.[index],
    })) ?? [{ head, score: found, baseline: found.baseline }];
    await openDialog(`Scores on ${file.name}`, null, [
      scoreTable(measures, columns),
      found.baseline && h('p.note', `In brackets is the baseline: the ${found.baseline.name}.`),
      found.warnings?.map(warning),
    ]);
  }

  return h('div.actions', fileButton('Predict a file', predictAll), fileButton('Score a labelled file', score));
}

/** @type {(label: string, use: (file: File) => Promise<void>) => HTMLElement} */
function fileButton(label, use) {
  const picker = h('input', { type: 'file', 'aria-label': label });
  const onchange = busy(() => {
    const [file] = picker.files;
    picker.value = '';
    return use(file);
  });
  return h('label.button.small.file', { onchange }, picker, label);
}
