import { ApiError, post } from '../api/client.js';
import { select } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { errorPlace, field, form } from '../ui/form.js';
import { bytes } from '../ui/format.js';
import { disclosure } from '../ui/layout.js';
import { navigate } from '../ui/router.js';

/** The upload's parameters that take several values. */
const LISTS = ['missing', 'type'];

/**
 * Uploads a file as soon as it is dropped or chosen. If the service asks for an option, the file waits for it.
 * @param {?string} name
 * @param {string[]} takenNames
 */
export function uploadForm(name, takenNames) {
  /** @type {File | undefined} */
  let file;
  const picker = h('input', { type: 'file', 'aria-label': 'Choose a file' });
  const label = h('b', 'Drop a table here, or choose a file');
  // The input covers the zone, so dropping, clicking and the keyboard are all the browser's own.
  const zone = h(
    'div.dropzone',
    picker,
    label,
    h('p.note', 'CSV, TSV, xlsx or PROBEN1, up to 200 MB. Its separator, header and types are found for you.'),
  );
  picker.ondragenter = () => zone.classList.add('over');
  picker.ondragleave = picker.ondrop = () => zone.classList.remove('over');
  picker.onchange = () => {
    [file] = picker.files;
    // Lets the same file be chosen again once it is mended.
    picker.value = '';
    element.requestSubmit();
  };
  const retry = h('button.button.primary', { hidden: true }, 'Upload');
  const options = disclosure('Name and reading options', h('div.fields', optionFields(name)));
  options.open = Boolean(name);

  const element = form(
    async () => {
      if (!file) {
        picker.click();
        return;
      }
      retry.hidden = false;
      fill(label, `${file.name} (${bytes(file.size)})`);
      const params = Object.fromEntries(
        [...new FormData(element)].map(([option, value]) => [
          option,
          LISTS.includes(option)
            ? String(value)
                .split(';')
                .map(item => item.trim())
            : String(value),
        ]),
      );
      params.name ||= freeName(file.name.replace(/(?<=.)\.\w+$/, '').slice(0, 190), takenNames);
      await requireUnchanged(file);
      const { id } = await post('/datasets', file, { params });
      // A long upload goes on while the user looks at another view, and must not take them from it.
      if (element.isConnected) {
        navigate(`/datasets/${id}`);
      }
    },
    zone,
    errorPlace(''),
    options,
    h('div.actions', retry),
  );
  return element;
}

/** A browser will not send a file that was saved again after it was chosen, and does not say why. @param {File} file */
async function requireUnchanged(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new ApiError(0, 'The file has changed or moved since it was chosen. Choose it again.');
  }
}

/** @type {(wanted: string, taken: string[]) => string} */
function freeName(wanted, taken) {
  let name = wanted;
  for (let copy = 2; taken.some(other => other.toLowerCase() === name.toLowerCase()); copy++) {
    name = `${wanted} ${copy}`;
  }
  return name;
}

/** @param {?string} name */
function optionFields(name) {
  const text = (placeholder, value) => h('input', { placeholder, value, autocomplete: 'off' });
  const menu = options => select([['', 'Automatic'], ...Object.entries(options)], '');
  return [
    field('name', 'Name', text('The file’s name', name)),
    field(
      'separator',
      'Separator',
      menu({ comma: 'Comma', semicolon: 'Semicolon', tab: 'Tab', '|': 'Bar', whitespace: 'Spaces', none: 'None' }),
    ),
    field('header', 'Header', menu({ true: 'Has a header', false: 'No header' })),
    field('decimal', 'Decimal mark', menu({ point: 'Point: 1.5', comma: 'Comma: 1,5' })),
    field('dateOrder', 'Dates', menu({ dayFirst: 'Day first', monthFirst: 'Month first' })),
    field('keepCase', 'Letter case', menu({ true: 'Keep “a” and “A” apart' })),
    field('encoding', 'Character set', text('Automatic')),
    field('sheet', 'Sheet', text('Automatic')),
    field('skipLines', 'Lines to skip', text(''), 'Such as 1-3,250'),
    field('missing', 'Markers of a missing cell', text(''), 'Such as -200; unknown'),
    field('type', 'Column types', text(''), 'Such as zip:category; day:date'),
  ];
}
